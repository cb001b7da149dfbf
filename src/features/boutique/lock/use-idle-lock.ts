import { useLayoutEffect } from 'react';
import { toast } from 'sonner';
import { isIdle, noteTouch } from '../../../local/tablet/idle.ts';
import { changeTablet, type TabletState } from '../../../local/tablet/tablet-state.ts';

const CHECK_MS = 2000;
const TOUCHES = ['pointerdown', 'keydown', 'wheel'] as const;

export function setAccess(access: TabletState['access']): void {
  // A toast, and its Undo, was meant for whoever had the tablet until now.
  toast.dismiss();
  noteTouch();
  changeTablet({ access });
}

/** Before the first paint too, so that a page reopened hours later never shows. */
export function useIdleLock(minutes: number, isUnlocked: boolean): void {
  useLayoutEffect(() => {
    if (!isUnlocked) return;
    const lockIfIdle = (): void => void (isIdle(minutes) && setAccess('locked'));
    // Timers stop while a tablet sleeps, and the touch that wakes it must not count as staying awake.
    function touch(): void {
      lockIfIdle();
      noteTouch();
    }
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    for (const name of TOUCHES) addEventListener(name, touch, options);
    document.addEventListener('visibilitychange', lockIfIdle, options);
    const timer = setInterval(lockIfIdle, CHECK_MS);
    lockIfIdle();
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [minutes, isUnlocked]);
}

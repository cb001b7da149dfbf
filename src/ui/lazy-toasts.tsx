import { type ReactElement, useEffect, useState } from 'react';
import { useModule } from './use-module.ts';

const TOAST_WANTED = 'toile:toast-wanted';
const SIGNS = [TOAST_WANTED, 'pointerdown', 'keydown', 'click'];

const loadToaster = (): Promise<typeof import('./toaster.tsx')> => import('./toaster.tsx');

/** For code that runs on the home or landing page, whose budget has no room for sonner. */
export async function loadToast(): Promise<typeof import('sonner').toast> {
  dispatchEvent(new Event(TOAST_WANTED));
  return (await import('sonner')).toast;
}

/** Mounts the toaster once she does anything. It then shows any toast raised while it was on its way. */
export function LazyToaster({ eager }: { eager: boolean }): ReactElement | null {
  const [isWanted, setWanted] = useState(false);
  useEffect(() => {
    const want = (): void => setWanted(true);
    for (const sign of SIGNS) addEventListener(sign, want, { once: true });
    return () => {
      for (const sign of SIGNS) removeEventListener(sign, want);
    };
  }, []);
  const Toaster = useModule(loadToaster, eager || isWanted)?.Toaster;
  return Toaster ? <Toaster /> : null;
}

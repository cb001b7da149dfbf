import { type RefObject, useEffect, useRef, useState } from 'react';
import type { FrameSource } from './frame-source.ts';
import { type Interest, Turntable, type TurntableState, UNDRAWN } from './turntable.ts';

/** After a change she is likely to make another, and the engine is better left free for it. */
const SETTLE_MS = 1500;

function paint(canvas: HTMLCanvasElement | null, frame: ImageBitmap): void {
  if (!canvas) return;
  if (canvas.width !== frame.width) Object.assign(canvas, { width: frame.width, height: frame.height });
  canvas.getContext('2d')?.drawImage(frame, 0, 0);
}

/** Keeps the canvas showing the gown at `turn`. */
export function useTurntable(
  canvas: RefObject<HTMLCanvasElement | null>,
  source: FrameSource,
  turn: number,
  interest: Interest,
): TurntableState & { retry(): void } {
  const turntable = useRef<Turntable>(null);
  const [state, setState] = useState(UNDRAWN);

  useEffect(() => {
    const opened = new Turntable(source, {
      show: (frame) => paint(canvas.current, frame),
      onChange: setState,
    });
    turntable.current = opened;
    return () => {
      opened.close();
      setState(UNDRAWN);
    };
  }, [canvas, source]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new source is a new turntable, which must be told.
  useEffect(() => turntable.current?.turnTo(turn), [source, turn]);

  useEffect(() => {
    turntable.current?.setInterest(interest === 'all' ? 'all' : 'none');
    if (interest !== 'glimpse' || !source.isReady) return;
    const timer = setTimeout(() => turntable.current?.setInterest('glimpse'), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [source, interest]);

  return { ...state, retry: () => turntable.current?.setInterest('all') };
}

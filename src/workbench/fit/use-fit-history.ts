import { useState } from 'react';
import type { Fit } from '../../domain/fit.ts';

interface History {
  fit: Fit;
  past: Fit[];
  /** The fit as it was when the drag under way began. */
  held: Fit | null;
}

export interface FitHistory {
  fit: Fit;
  /** What is worth drawing now. The floor takes seconds to redraw, so it waits until she lets go. */
  toDraw: Fit;
  canUndo: boolean;
  /** One step to undo. */
  change(fit: Fit): void;
  /** Every `drag` until the next `drop` is one step. */
  drag(fit: Fit): void;
  drop(): void;
  undo(): void;
}

export function useFitHistory(saved: Fit): FitHistory {
  const [{ fit, past, held }, update] = useState<History>({ fit: saved, past: [], held: null });
  const drag = (next: Fit): void => update((now) => ({ ...now, fit: next, held: now.held ?? now.fit }));
  const drop = (): void =>
    update((now) => ({
      ...now,
      past: now.held && now.held !== now.fit ? [...now.past, now.held] : now.past,
      held: null,
    }));
  return {
    fit,
    toDraw: held && held.floor !== fit.floor ? held : fit,
    canUndo: past.length > 0,
    change(next): void {
      drag(next);
      drop();
    },
    drag,
    drop,
    undo: () =>
      update((now) => ({ fit: now.past.at(-1) ?? now.fit, past: now.past.slice(0, -1), held: null })),
  };
}

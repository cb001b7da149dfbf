import { z } from 'zod';
import { remembered } from '../session/remembered.ts';

/** In storage, so that a touch in any tab counts, and a tablet that was asleep or closed still locks. */
const touchedAt = remembered('toile.tablet-touched', z.number());

export function noteTouch(): void {
  touchedAt.write(Date.now());
}

/** A touch in the future was noted before the clock was put back. */
export function isIdle(minutes: number): boolean {
  return Math.abs(Date.now() - (touchedAt.read() ?? 0)) >= minutes * 60_000;
}

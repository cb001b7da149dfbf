import { clamp } from '../../engine/math/scalar.ts';

// How much to draw, from how long a preview frame takes: a few ms on a graphics card, a third of a second without.

/** Each is 1.5 MB, which bounds what a turntable holds. */
const MOST_FRAMES = 32;
const FEWEST_FRAMES = 8;
/** Front, back and both sides: all that a slow device draws until she asks. */
export const GLIMPSE_FRAMES = 4;

const FILL_BUDGET_MS = 12_000;
/** Quick enough to draw each angle as she turns to it. */
const LIVE_MS = 60;

const VIDEO_BUDGET_MS = 12_000;
const SMOOTH = { frameCount: 180, seconds: 6 };
const FEWEST_VIDEO_FRAMES = 36;
const LEAST_FRAME_RATE = 12;
/** A full picture has four times a preview's pixels. */
const FULL_COST = 4;

export const isLive = (paceMs: number): boolean => paceMs <= LIVE_MS;

/** A power of two, so that halving the gaps reaches every frame. */
export function frameCountFor(paceMs: number): number {
  return clamp(2 ** Math.floor(Math.log2(FILL_BUDGET_MS / paceMs)), FEWEST_FRAMES, MOST_FRAMES);
}

/** Turns in the order 0, ½, ¼, ¾, ⅛…, so that she can go all the way round from the start. */
export function coarseToFine(count: number): number[] {
  const turns = [0];
  for (let parts = 2; parts <= count; parts *= 2) {
    for (let part = 1; part < parts; part += 2) turns.push(part / parts);
  }
  return turns;
}

export interface VideoPlan {
  frameCount: number;
  seconds: number;
  size: 'preview' | 'full';
}

/** A slow device makes a shorter video of fewer frames, rather than keeping her waiting. */
export function planVideo(paceMs: number): VideoPlan {
  const affordable = VIDEO_BUDGET_MS / paceMs;
  const wholeSeconds = Math.floor(affordable / LEAST_FRAME_RATE) * LEAST_FRAME_RATE;
  const frameCount = clamp(wholeSeconds, FEWEST_VIDEO_FRAMES, SMOOTH.frameCount);
  return {
    frameCount,
    seconds: Math.min(SMOOTH.seconds, frameCount / LEAST_FRAME_RATE),
    size: affordable >= SMOOTH.frameCount * FULL_COST ? 'full' : 'preview',
  };
}

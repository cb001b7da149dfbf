import { clamp } from './scalar.ts';
import type { Vec2 } from './vector.ts';

export type Curve = (x: number) => number;

const SAMPLES = 1024;

function knotSlopes(knots: readonly Vec2[]): number[] {
  const secants = knots.slice(1).map(([x, y], index) => (y - knots[index][1]) / (x - knots[index][0]));
  return knots.map((_, index) => {
    const before = secants[Math.max(index - 1, 0)];
    const after = secants[Math.min(index, secants.length - 1)];
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  });
}

/** A smooth curve through knots in rising x that never overshoots them, and is level beyond the ends. */
export function curveThrough(knots: readonly Vec2[]): Curve {
  const slopes = knotSlopes(knots);
  const start = knots[0][0];
  const span = knots[knots.length - 1][0] - start;
  let piece = 0;
  const table = Float64Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const x = start + (span * sample) / SAMPLES;
    while (piece < knots.length - 2 && x > knots[piece + 1][0]) piece++;
    const [x0, y0] = knots[piece];
    const [x1, y1] = knots[piece + 1];
    const t = (x - x0) / (x1 - x0);
    const bend = (x1 - x0) * t * (1 - t) * (slopes[piece] * (1 - t) - slopes[piece + 1] * t);
    return y0 + (y1 - y0) * t * t * (3 - 2 * t) + bend;
  });
  return (x) => {
    const place = clamp((x - start) / span) * SAMPLES;
    const sample = Math.min(place | 0, SAMPLES - 1);
    return table[sample] + (table[sample + 1] - table[sample]) * (place - sample);
  };
}

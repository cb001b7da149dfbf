import { hash } from '../../src/engine/math/noise.ts';
import { mix, ramp, TAU } from '../../src/engine/math/scalar.ts';
import type { Vec3 } from '../../src/engine/math/vector.ts';

/** Spreads two numbers from 0 to 1 evenly over all directions. */
export function directionFrom(u: number, v: number): Vec3 {
  const up = 1 - 2 * u;
  const out = Math.sqrt(1 - up * up);
  return [out * Math.cos(v * TAU), up, out * Math.sin(v * TAU)];
}

/** Repeatable, so that a scene comes out the same each time it is drawn. */
export class Chance {
  private draws = 0;

  constructor(private readonly seed: number) {}

  between(low = 0, high = 1): number {
    return mix(low, high, hash(this.draws++, 0, this.seed) / 2 + 0.5);
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.between(0, items.length))];
  }

  direction(): Vec3 {
    return directionFrom(this.between(), this.between());
  }
}

export const several = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: Math.round(count) }, (_, index) => make(index));

/** How far `value` is from the nearest multiple of `period`. */
export const offGrid = (value: number, period: number): number =>
  Math.abs(value - Math.round(value / period) * period);

/** Cloudy noise, mostly within ±0.6. Each octave adds detail of half the size. */
export function clouds(x: number, y: number, octaves: number, seed = 0): number {
  if (octaves === 0) return 0;
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const across = ramp(0, 1, x - column);
  const below = mix(hash(column, row, seed), hash(column + 1, row, seed), across);
  const above = mix(hash(column, row + 1, seed), hash(column + 1, row + 1, seed), across);
  const finer = clouds(x * 1.6 + y * 1.2, y * 1.6 - x * 1.2, octaves - 1, seed + 1);
  return 0.55 * (mix(below, above, ramp(0, 1, y - row)) + finer);
}

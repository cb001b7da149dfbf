import { mix } from './scalar.ts';

/** A repeatable value in [-1, 1) for three integers. */
export function hash(a: number, b: number, seed: number): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) / 0x80000000;
}

/** Smooth noise in [-1, 1] with `cells` bumps to a turn, which joins up when `turn` passes 1. */
export function ringNoise(turn: number, cells: number, along: number, seed: number): number {
  const x = (turn - Math.floor(turn)) * cells;
  const column = Math.floor(x);
  const next = column + 1 === cells ? 0 : column + 1;
  const row = Math.floor(along);
  const u = x - column;
  const v = along - row;
  const across = u * u * (3 - 2 * u);
  return mix(
    mix(hash(column, row, seed), hash(next, row, seed), across),
    mix(hash(column, row + 1, seed), hash(next, row + 1, seed), across),
    v * v * (3 - 2 * v),
  );
}

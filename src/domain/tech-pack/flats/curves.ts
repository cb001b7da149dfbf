import { mix, steps } from '../../cut/between.ts';
import type { Point } from './drawing.ts';

export const mirrored = (points: readonly Point[]): Point[] => points.map(([x, y]) => [-x, y]);
export const bothSides = (points: readonly Point[]): Point[][] => [[...points], mirrored(points)];
export const shifted = (points: readonly Point[], dx: number, dy: number): Point[] =>
  points.map(([x, y]) => [x + dx, y + dy]);

/** Two halves that each run out from the centre, as one line from left to right. */
export function across(right: readonly Point[], left = right): Point[] {
  return [...mirrored(left).reverse(), ...right];
}

/** A Catmull-Rom curve through the points. */
export function smooth(...knots: Point[]): Point[] {
  return knots.flatMap((from, index) => {
    const to = knots[index + 1];
    if (!to) return [from];
    const [before, after] = [knots[index - 1] ?? from, knots[index + 2] ?? to];
    const at = (axis: 0 | 1, t: number): number => {
      const [a, b, c, d] = [before[axis], from[axis], to[axis], after[axis]];
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    };
    return steps(0, 7 / 8, 7).map((t): Point => [at(0, t), at(1, t)]);
  });
}

/** Level at the centre line, and rising more and more steeply to `end`. */
export function bowl(centreY: number, [x, y]: Point): Point[] {
  const turn = 1.35;
  return steps(0, turn, 14).map((angle) => [
    (x * Math.sin(angle)) / Math.sin(turn),
    mix(centreY, y, (1 - Math.cos(angle)) / (1 - Math.cos(turn))),
  ]);
}

export function ring([x, y]: Point, radius: number, corners = 10, tall = radius): Point[] {
  return steps(0, 2 * Math.PI, corners).map((angle) => [
    x + radius * Math.sin(angle),
    y - tall * Math.cos(angle),
  ]);
}

export function isInside([x, y]: Point, outline: readonly Point[]): boolean {
  let isIn = false;
  let from = outline.at(-1);
  for (const to of outline) {
    const crosses =
      from && from[1] > y !== to[1] > y && x < mix(from[0], to[0], (y - from[1]) / (to[1] - from[1]));
    if (crosses) isIn = !isIn;
    from = to;
  }
  return isIn;
}

/** The runs of a line that lie within an outline. */
export function within(line: readonly Point[], outline: readonly Point[]): Point[][] {
  const runs: Point[][] = [[]];
  const fine = line.flatMap((from, index) => {
    const to = line[index + 1] ?? from;
    const count = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 0.3) || 1;
    return steps(0, 1, count)
      .slice(index ? 1 : 0)
      .map((t): Point => [mix(from[0], to[0], t), mix(from[1], to[1], t)]);
  });
  for (const point of fine) {
    if (isInside(point, outline)) runs.at(-1)?.push(point);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

/** From 0 to 1, with no pattern to the eye, and always the same for the same seed. */
export function wobble(seed: number): number {
  return (Math.imul(Math.imul(seed + 1, 0x9e3779b1) ^ (seed << 7), 0x85ebca6b) >>> 8) / 2 ** 24;
}

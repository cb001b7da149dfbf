import { LEVEL } from '../body/shape.ts';
import { clamp, mean } from '../math/scalar.ts';
import type { Vec2 } from '../math/vector.ts';
import { type Plane, planeOf, sample } from '../raster/plane.ts';

/**
 * A sheet is the photo redrawn at one scale, in the engine's units: x across from the dress's centre line, and
 * y up from the floor, with the shoulders at 1.39. Every rule that reads a dress is then a plain measurement.
 */
export const PIXELS_PER_UNIT = 240;
const [HALF_WIDTH, TOP, BOTTOM] = [1, 1.8, -0.15];
const SIZE = {
  width: 2 * HALF_WIDTH * PIXELS_PER_UNIT,
  height: Math.round((TOP - BOTTOM) * PIXELS_PER_UNIT),
};

/** Where the sheet lies in the photo. */
export interface Placement {
  /** The photo's pixels to one unit. */
  unit: number;
  shoulders: Vec2;
  /** The centre line runs from the shoulders to this column at the hips, and then straight down. */
  hipX: number;
}

function centreAt({ shoulders, hipX }: Placement, y: number): number {
  return shoulders[0] + (hipX - shoulders[0]) * clamp((LEVEL.shoulder - y) / (LEVEL.shoulder - LEVEL.hip));
}

export function toPhoto(placement: Placement, x: number, y: number): Vec2 {
  const { unit, shoulders } = placement;
  return [centreAt(placement, y) + x * unit, shoulders[1] + (LEVEL.shoulder - y) * unit];
}

export function fromPhoto(placement: Placement, [column, row]: Vec2): Vec2 {
  const y = LEVEL.shoulder - (row - placement.shoulders[1]) / placement.unit;
  return [(column - centreAt(placement, y)) / placement.unit, y];
}

export function sheetOf(valueAt: (x: number, y: number, index: number) => number | boolean): Plane {
  return planeOf(SIZE, (index, column, row) =>
    Number(valueAt(column / PIXELS_PER_UNIT - HALF_WIDTH, TOP - row / PIXELS_PER_UNIT, index)),
  );
}

/** Zero beyond the photo. Four samples a pixel keep fine weaves from turning into false stripes. */
export function redraw(plane: Plane, placement: Placement): Plane {
  const reach = placement.unit / PIXELS_PER_UNIT / 4;
  const pair = (u: number, v: number): number => sample(plane, u - reach, v) + sample(plane, u + reach, v);
  return sheetOf((x, y) => {
    const [u, v] = toPhoto(placement, x, y);
    if (u < 0 || v < 0 || u > plane.width || v > plane.height) return 0;
    return (pair(u, v - reach) + pair(u, v + reach)) / 4;
  });
}

export function at(sheet: Plane, x: number, y: number): number {
  return sample(sheet, (x + HALF_WIDTH) * PIXELS_PER_UNIT, (TOP - y) * PIXELS_PER_UNIT);
}

/** Values a pixel apart, from `from` towards `to`. */
export function along(from: number, to: number): number[] {
  const step = Math.sign(to - from) / PIXELS_PER_UNIT;
  return Array.from(
    { length: Math.ceil(Math.abs(to - from) * PIXELS_PER_UNIT) },
    (_, index) => from + index * step,
  );
}

export function meanIn(sheet: Plane, across: Vec2, up: Vec2): number {
  return mean(along(...up).flatMap((y) => along(...across).map((x) => at(sheet, x, y))));
}

export interface Run {
  from: number;
  to: number;
  width: number;
}

/** The stretches of a mask along one level, widest first. */
export function runsAt(mask: Plane, y: number): Run[] {
  const runs: Run[] = [];
  let from: number | null = null;
  for (const x of [...along(-HALF_WIDTH, HALF_WIDTH), HALF_WIDTH]) {
    const isInside = x < HALF_WIDTH && at(mask, x, y) > 0.5;
    if (isInside) from ??= x;
    else if (from !== null) {
      runs.push({ from, to: x, width: x - from });
      from = null;
    }
  }
  return runs.sort((a, b) => b.width - a.width);
}

export function widthAt(mask: Plane, y: number): number {
  return runsAt(mask, y)[0]?.width ?? 0;
}

import { bell, ramp } from '../math/scalar.ts';
import type { Area } from '../portrait/portrait.ts';
import type { Pixels } from '../raster/pixels.ts';
import { type Plane, packChannels, planeOf } from '../raster/plane.ts';

/** On the standard shape. */
export const CHEST_AREA: Area = { left: -0.22, bottom: 1, width: 0.44, height: 0.56 };
const SIZE = { width: 176, height: 224 };
const STEP = CHEST_AREA.width / SIZE.width;

/** A collarbone dips a little from the throat, then rises towards the shoulder. */
const collarbone = (x: number): number => 1.407 - 0.003 * bell(x - 0.045, 0.03) + 0.016 * ramp(0.04, 0.16, x);

const hollowAboveCollarbone = (x: number, y: number): number =>
  bell(x - 0.068, 0.036) * bell(y - collarbone(x) - 0.016, 0.0105);
const throatHollow = (x: number, y: number): number => bell(x, 0.011) * bell(y - 1.419, 0.012);
const cleavage = (x: number, y: number): number =>
  bell(x, 0.006 + 0.024 * ramp(1.28, 1.36, y)) * ramp(1.355, 1.285, y) * ramp(1.19, 1.25, y);
const shoulderGroove = (x: number, y: number): number =>
  bell(x - 0.105 - (1.4 - y) * 0.4, 0.016) * ramp(1.405, 1.375, y) * ramp(1.28, 1.32, y);

/** Forms too fine for the body's mesh. */
function relief(x: number, y: number): number {
  const bone = bell(y - collarbone(x), 0.0085) * ramp(0.004, 0.022, x) * ramp(0.15, 0.05, x);
  const neckCord = bell(x - 0.013 - (y - 1.415) * 0.27, 0.011) * ramp(1.405, 1.43, y) * ramp(1.53, 1.45, y);
  return (
    0.003 * bone +
    0.0018 * neckCord -
    0.003 * hollowAboveCollarbone(x, y) -
    0.0028 * throatHollow(x, y) -
    0.0022 * shoulderGroove(x, y) -
    0.003 * cleavage(x, y)
  );
}

function frontShade(x: number, y: number): number {
  const underBone = bell(y - collarbone(x) + 0.014, 0.01) * bell(x - 0.07, 0.05);
  return (
    0.17 * hollowAboveCollarbone(x, y) +
    0.2 * throatHollow(x, y) +
    0.05 * underBone +
    0.06 * shoulderGroove(x, y) +
    0.3 * cleavage(x, y) * ramp(1.35, 1.29, y)
  );
}

function backShade(x: number, y: number): number {
  const spine = bell(x, 0.011) * ramp(1.44, 1.34, y);
  const blade = bell(x - 0.04 - (1.36 - y) ** 2 * 4.5, 0.013) * ramp(1.4, 1.34, y) * ramp(1.22, 1.28, y);
  return 0.15 * spine + 0.08 * blade;
}

/** The slope of her chest's relief in red and green, its shade in blue, and her back's shade in alpha. */
export function paintChest(): Pixels {
  const paint = (valueAt: (x: number, y: number) => number): Plane =>
    planeOf(SIZE, (_, column, row) =>
      valueAt(
        CHEST_AREA.left + (column + 0.5) * STEP,
        CHEST_AREA.bottom + CHEST_AREA.height - (row + 0.5) * STEP,
      ),
    );
  const height = (x: number, y: number): number => relief(Math.abs(x), y);
  return packChannels(
    paint((x, y) => 0.5 + (height(x - STEP, y) - height(x + STEP, y)) / (4 * STEP)),
    paint((x, y) => 0.5 + (height(x, y - STEP) - height(x, y + STEP)) / (4 * STEP)),
    paint((x, y) => frontShade(Math.abs(x), y)),
    paint((x, y) => backShade(Math.abs(x), y)),
  );
}

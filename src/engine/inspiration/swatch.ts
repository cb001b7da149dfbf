import { LEVEL } from '../body/shape.ts';
import { brightness, fromLinear, toLinear } from '../math/colour.ts';
import { clamp, mean, steps } from '../math/scalar.ts';
import type { Vec2, Vec3 } from '../math/vector.ts';
import { blur } from '../raster/filters.ts';
import type { Pixels } from '../raster/pixels.ts';
import { eachChannel, type Planes3, planeOf, sample, splitChannels } from '../raster/plane.ts';
import { type Dress, isOnArm } from './isolate.ts';
import { at, type Placement, sheetOf, toPhoto } from './sheet.ts';
import { printStrength } from './surface.ts';

const SIDE = 256;
/** How much cloth one repeat of a swatch covers on the gown. */
const REPEAT = 0.3;
const PATCH_SIDES = [REPEAT, 0.25, 0.2, 0.15, 0.1];

interface Patch {
  centre: Vec2;
  side: number;
}

/** The largest square of skirt that nothing crosses, where the pattern is richest. */
function findPatch(dress: Dress, hem: number): Patch | undefined {
  const inner = blur(dress.figure, 2).values;
  const clear = sheetOf(
    (x, y, index) =>
      y > hem + 0.02 && y < LEVEL.waist - 0.04 && inner[index] > 0.9 && !isOnArm(dress.arms, x, y),
  );
  const richness = blur(printStrength(dress), 16);
  const centres = steps(0.1, 1, 45).flatMap((y) => steps(-0.3, 0.3, 30).map((x): Vec2 => [x, y]));
  centres.sort((a, b) => at(richness, ...b) - at(richness, ...a));
  for (const side of PATCH_SIDES) {
    const offsets = steps(-side / 2, side / 2, 8);
    const centre = centres.find(([x, y]) =>
      offsets.every((up) => offsets.every((across) => at(clear, x + across, y + up) > 0.5)),
    );
    if (centre) return { centre, side };
  }
  return undefined;
}

/**
 * Evens out the light, and brings it to daylight by `correction`. Folds run down the cloth, so they show in each
 * column's brightness; the gain is limited, so that a dark stripe stays a stripe.
 */
export function flatten(patch: Planes3, correction: Vec3): Pixels {
  const { width, height } = patch[0];
  const lightAt = (index: number): Vec3 =>
    toLinear([patch[0].values[index], patch[1].values[index], patch[2].values[index]]);
  const light = planeOf(patch[0], (index) => brightness(lightAt(index)) + 0.01);
  const broad = blur(light, width / 5).values;
  const columns = Array.from({ length: width }, (_, x) =>
    mean(Array.from({ length: height }, (_, y) => light.values[y * width + x] / broad[y * width + x])),
  );
  const folds = blur(
    planeOf(light, (_, x) => columns[x]),
    width / 64,
  ).values;
  const level = mean(Array.from(light.values));
  const data = new Uint8ClampedArray(width * height * 4);
  for (let index = 0; index < width * height; index++) {
    const gain = clamp(level / broad[index], 0.6, 1.8) * clamp(1 / folds[index], 0.8, 1.35);
    const [red, green, blue] = lightAt(index);
    const colour = fromLinear([
      red * gain * correction[0],
      green * gain * correction[1],
      blue * gain * correction[2],
    ]);
    data.set([colour[0] * 255, colour[1] * 255, colour[2] * 255, 255], index * 4);
  }
  return { width, height, data };
}

/** A square of the dress's pattern at its true size, or null if too little of the skirt lies clear. */
export function cutSwatch(
  photo: Pixels,
  placement: Placement,
  dress: Dress,
  hem: number,
  correction: Vec3,
): Pixels | null {
  const patch = findPatch(dress, hem);
  if (!patch) return null;
  const { centre, side } = patch;
  const [left, top] = toPhoto(placement, centre[0] - side / 2, centre[1] + side / 2);
  // A small patch is mirrored to fill the repeat, so that its motifs keep their size.
  const copies = Math.round(REPEAT / side);
  const offset = (pixel: number): number =>
    (1 - Math.abs((((pixel / SIDE) * copies) % 2) - 1)) * side * placement.unit;
  const channels = splitChannels(photo);
  const size = { width: SIDE, height: SIDE };
  return flatten(
    eachChannel((channel) =>
      planeOf(size, (_, x, y) => sample(channels[channel], left + offset(x), top + offset(y))),
    ),
    correction,
  );
}

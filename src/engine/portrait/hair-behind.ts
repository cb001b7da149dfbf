import { ringNoise } from '../math/noise.ts';
import { ramp } from '../math/scalar.ts';
import { blur } from '../raster/filters.ts';
import { eachChannel, type Plane, type Planes3, planeOf } from '../raster/plane.ts';
import type { Classes } from './classify.ts';
import type { CloseUp } from './close-up.ts';

export interface HairBehind {
  matte: Plane;
  /** The photo, with her hair reflected downwards into the matte. */
  picture: Planes3;
  /** Where that found hair to reflect. */
  isKnown: Plane;
}

/** How far hair carries on where the photo no longer looks like it. */
const FALL = 0.06;

/** Each row takes its hair from the row above. Hair gathers towards her neck as it falls, so its outer edge recedes. */
function letFall({ sheet, figure, brushed, anatomy }: CloseUp, classes: Classes, locks: Plane): Plane {
  const { width } = sheet;
  const fall = planeOf(sheet);
  const fading = 0.5 / sheet.pixels(FALL);
  sheet.each((i, x, y) => {
    if (y > 1.6 || y < 1.3 || i <= width) return;
    const outwards = Math.sign(x - anatomy.head[0]);
    const likeHair = classes.hairLike.values[i];
    const [above, outside] = [fall.values[i - width], fall.values[i - width + outwards]];
    const drifted = above + (outside - above) * (outside > above ? 0.8 : 0.9 - 0.6 * likeHair);
    const carried = (drifted - fading * (1 - likeHair)) * ramp(0.1, 0.5, figure.values[i]);
    fall.values[i] = Math.max(locks.values[i], carried) * (1 - brushed.values[i]);
  });
  return fall;
}

/**
 * Her old clothes hid the ends of her hair, or were too like it to tell apart. So it carries on down, behind the
 * new shoulders, where it would otherwise end in the air.
 */
export function hairBehind(closeUp: CloseUp, classes: Classes, locks: Plane, core: Plane): HairBehind {
  const { sheet } = closeUp;
  const { width } = sheet;
  const soft = blur(letFall(closeUp, classes, locks), sheet.pixels(0.004)).values;
  const matte = sheet.paint((i, x, y) =>
    soft[i] < 0.1 ? 0 : ramp(0.42, 0.78, soft[i] + 0.12 * ringNoise(x, 300, y * 20, 2)) * ramp(1.57, 1.53, y),
  );

  const picture = eachChannel((channel) => ({
    ...closeUp.picture[channel],
    values: closeUp.picture[channel].values.slice(),
  }));
  const isKnown = planeOf(sheet);
  const isHair = (i: number): boolean => core.values[i] * locks.values[i] > 0.7;
  const lastHair = new Int32Array(width).fill(-1);
  for (let i = 0; i < soft.length; i++) {
    if (isHair(i)) lastHair[i % width] = i;
    if (matte.values[i] === 0 || core.values[i] > 0.7) continue;
    const reflected = 2 * lastHair[i % width] - i;
    if (reflected < 0 || !isHair(reflected)) continue;
    isKnown.values[i] = 1;
    for (const { values } of picture) values[i] = values[reflected] * 0.92;
  }
  return { matte, picture, isKnown };
}

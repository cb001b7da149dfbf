import { clamp, mix, ramp } from '../math/scalar.ts';
import { blur, grow, spread } from '../raster/filters.ts';
import type { Pixels } from '../raster/pixels.ts';
import {
  eachChannel,
  type Plane,
  type Planes3,
  packChannels,
  planeOf,
  type Size,
  sample,
} from '../raster/plane.ts';
import { choosePatches, layPatches, PATCH_AREA, type Patch, type Window } from '../raster/quilt.ts';
import type { EraseMasks } from './erase.ts';
import type { Portrait } from './portrait.ts';
import type { Sheet } from './sheet.ts';

/** Past this much poor patching, in square scene units, a repair looks like one. Doubtful clothes count double. */
const MOST_BOTCHED = 0.19;

/** Fills each gap in a row from both its ends, so that level lines carry straight across. */
function fillRows(smooth: Plane, hole: Plane, picture: Plane): Plane {
  const { width } = picture;
  const filled = { ...picture, values: picture.values.slice() };
  for (let start = 0; start < picture.values.length; start += width) {
    const isHole = (x: number): boolean => hole.values[start + x] > 0.02;
    for (let x = 0; x < width; x++) {
      if (!isHole(x)) continue;
      const before = x - 1;
      while (x < width && isHole(x)) x++;
      const [from, to] = [before, x].map((edge) => smooth.values[start + clamp(edge, 0, width - 1)]);
      for (let gap = before + 1; gap < x; gap++)
        filled.values[start + gap] = mix(from, to, before < 0 ? 1 : x === width ? 0 : ramp(before, x, gap));
    }
  }
  return filled;
}

/** What the patches lack of the room's own shading: their error round the hole, carried smoothly inwards. */
function shadingFor(patches: readonly Patch[], picture: Planes3, guess: Planes3, hole: Plane): Planes3 {
  const laid = layPatches(patches, packChannels(...picture), 1, {
    x: 0,
    y: 0,
    width: hole.width,
    height: hole.height,
  });
  const known = planeOf(hole, (i) => Number(laid[i * 4 + 3] > 0.01) * (hole.values[i] > 0.02 ? 0.02 : 1));
  return eachChannel((channel) => {
    // A large error is a line that was missed, not shading, and would stain what is round it.
    const error = planeOf(hole, (i) =>
      clamp(guess[channel].values[i] - laid[i * 4 + channel] / 255 / (laid[i * 4 + 3] || 1), -0.09, 0.09),
    );
    return blur(spread(error, known), 4);
  });
}

/** The rows and columns of a picture `scale` times a mask's size that the mask touches. */
function extentOf({ width, values }: Plane, scale: number, picture: Size): Window {
  let [left, right, top, bottom] = [width, 0, Infinity, 0];
  for (let index = 0; index < values.length; index++) {
    if (values[index] === 0) continue;
    left = Math.min(left, index % width);
    right = Math.max(right, index % width);
    top = Math.min(top, index / width);
    bottom = index / width;
  }
  const [x, y] = [left, top].map((edge) => Math.max(Math.floor((edge - 2) * scale), 0));
  return {
    x,
    y,
    width: Math.min(Math.ceil((right + 3) * scale), picture.width) - x,
    height: Math.min(Math.ceil((bottom + 3) * scale), picture.height) - y,
  };
}

/** The room behind her at the photo's own detail. */
function repairOf(
  photo: Pixels,
  patches: readonly Patch[],
  [guess, shading]: Planes3[],
  share: Plane,
): Portrait['room']['repair'] {
  const scale = photo.width / share.width;
  const window = extentOf(share, scale, photo);
  const { width, height } = window;
  const laid = layPatches(patches, photo, scale, window);
  const data = new Uint8ClampedArray(laid.length);
  for (let row = 0, at = 0; row < height; row++) {
    const y = (window.y + row + 0.5) / scale - 0.5;
    for (let column = 0; column < width; column++, at += 4) {
      const x = (window.x + column + 0.5) / scale - 0.5;
      data[at + 3] = sample(share, x, y) * 255;
      const weight = laid[at + 3];
      const original = ((window.y + row) * photo.width + window.x + column) * 4;
      for (let channel = 0; channel < 3; channel++) {
        if (data[at + 3] === 0) data[at + channel] = photo.data[original + channel];
        else if (weight > 0.004)
          data[at + channel] = laid[at + channel] / weight + sample(shading[channel], x, y) * 255;
        else data[at + channel] = sample(guess[channel], x, y) * 255;
      }
    }
  }
  const box = {
    left: window.x / photo.width,
    top: window.y / photo.height,
    width: width / photo.width,
    height: height / photo.height,
  };
  return { pixels: { width, height, data }, box };
}

/** The room with her taken out, sharp and out of focus. `picture` is `photo` on the sheet. */
export function emptyRoom(
  sheet: Sheet,
  picture: Planes3,
  photo: Pixels,
  { her, keep, covered, doubt }: EraseMasks,
): Pick<Portrait['room'], 'repair' | 'haze'> & Pick<Portrait, 'canRepairRoom'> {
  // Round her neck the hole is wider, to take in the fur of a hood and the wisps of hair that lay on her collar.
  const [close, wide] = [0.016, 0.036].map((margin) => grow(her, sheet.pixels(margin)).values);
  const hole = sheet.paint((i, _, y) => mix(close[i], wide[i], ramp(1.33, 1.4, y) * ramp(1.58, 1.52, y)));
  // Stray hair and her own shadow lie just outside the hole. They may stay, but must not be copied.
  const nearHead = grow(keep, sheet.pixels(0.02)).values;
  const unfit = planeOf(hole, (i) => Math.max(hole.values[i], nearHead[i]));
  const known = planeOf(hole, (i) => Number(unfit.values[i] <= 0.02));
  const guess = eachChannel((channel) =>
    fillRows(blur(spread(picture[channel], known), 1), unfit, picture[channel]),
  );
  const share = planeOf(hole, (i) => hole.values[i] * (1 - keep.values[i]));
  const patches = choosePatches(
    guess,
    unfit,
    planeOf(hole, (i) => share.values[i] * (1 - covered.values[i])),
  );
  const botched = patches.reduce((sum, { mismatch }) => sum + ramp(0.04, 0.12, mismatch), 0);
  const head = blur(grow(her, sheet.pixels(0.025)), 2).values;
  return {
    canRepairRoom: (botched * PATCH_AREA) / sheet.density ** 2 + 2 * doubt < MOST_BOTCHED,
    repair: repairOf(photo, patches, [guess, shadingFor(patches, picture, guess, unfit)], share),
    haze: packChannels(
      ...guess.map((plane) => blur(plane, sheet.pixels(0.022))),
      sheet.paint((i, _, y) => head[i] * ramp(1.3, 1.4, y)),
    ),
  };
}

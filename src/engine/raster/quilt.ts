import type { Pixels } from './pixels.ts';
import { type Plane, type Planes3, planeOf, type Size } from './plane.ts';

/** Patches are this many pixels across, and each overlaps its neighbours by half. */
const PATCH = 12;
const STRIDE = PATCH / 2;
/** Rooms are mostly level lines (floors, steps, skirting), so a patch is sought along its own row, or close to it. */
const REACH = 110;
const RISES = [0, 1, -1, 3, -3, 7, -7];
/** How much a pixel of the first guess counts beside a real one, and one that an earlier patch has filled. */
const TRUST = { guess: 0.06, patched: 0.45 };

/** A square of a hole, and where in the same picture its filling comes from. */
export interface Patch {
  x: number;
  y: number;
  fromX: number;
  fromY: number;
  /** How far the filling is from what surrounds it, from 0 to about 1. */
  mismatch: number;
}

/** For each pixel, the sum of the plane over the patch that has it as top left corner. */
function patchSums({ width, height, values }: Plane): Float32Array {
  const rows = new Float32Array(values.length);
  const sums = new Float32Array(values.length).fill(Infinity);
  for (let index = 0; index < values.length - PATCH; index++)
    for (let step = 0; step < PATCH; step++) rows[index] += values[index + step];
  for (let y = 0; y <= height - PATCH; y++) {
    for (let x = 0; x <= width - PATCH; x++) {
      let sum = 0;
      for (let step = 0; step < PATCH; step++) sum += rows[(y + step) * width + x];
      sums[y * width + x] = sum;
    }
  }
  return sums;
}

/**
 * Covers the `wanted` part of a hole with patches from the rest of the picture, working inwards from its rim.
 * `guess` is the picture with the hole smoothly filled, which keeps the patches true to the larger shapes.
 */
export function choosePatches(guess: Planes3, hole: Plane, wanted: Plane): Patch[] {
  const { width, height } = hole;
  const [red, green, blue] = guess.map(({ values }) => values.slice());
  const trust = planeOf(hole, (index) => (hole.values[index] > 0.02 ? TRUST.guess : 1)).values;
  const [missing, needed] = [patchSums(hole), patchSums(wanted)];
  const offsets = Int32Array.from(
    { length: PATCH * PATCH },
    (_, n) => Math.floor(n / PATCH) * width + (n % PATCH),
  );
  const chequer = offsets.filter((_, n) => (n + Math.floor(n / PATCH)) % 2 === 0);

  function cost(target: number, source: number, limit: number): number {
    let sum = 0;
    for (let n = 0; n < chequer.length && sum < limit; n++) {
      const here = target + chequer[n];
      const there = source + chequer[n];
      sum +=
        trust[here] *
        ((red[here] - red[there]) ** 2 + (green[here] - green[there]) ** 2 + (blue[here] - blue[there]) ** 2);
    }
    return sum;
  }

  function fill(x: number, y: number): Patch[] {
    const target = y * width + x;
    let best = { cost: Infinity, source: -1 };
    for (const rise of RISES) {
      for (let fromX = Math.max(x - REACH, 0); fromX < Math.min(x + REACH, width); fromX++) {
        const source = (y + rise) * width + fromX;
        if (!(missing[source] < 0.02)) continue;
        const handicap = 1 + 0.08 * Math.abs(rise) + 0.004 * Math.abs(fromX - x);
        const found = cost(target, source, best.cost / handicap) * handicap;
        if (found < best.cost) best = { cost: found, source };
      }
    }
    if (best.source < 0) return [];
    const weight = chequer.reduce((sum, offset) => sum + trust[target + offset], 0);
    for (const offset of offsets) {
      if (trust[target + offset] > TRUST.guess * 2) continue;
      trust[target + offset] = TRUST.patched;
      for (const channel of [red, green, blue]) channel[target + offset] = channel[best.source + offset];
    }
    const mismatch = Math.sqrt(best.cost / weight / 3);
    return [{ x, y, fromX: best.source % width, fromY: Math.floor(best.source / width), mismatch }];
  }

  const corners: number[] = [];
  for (let y = 0; y <= height - PATCH; y += STRIDE)
    for (let x = 0; x <= width - PATCH; x += STRIDE)
      if (needed[y * width + x] > 0.5) corners.push(y * width + x);
  return corners
    .sort((a, b) => missing[a] - missing[b])
    .flatMap((corner) => fill(corner % width, Math.floor(corner / width)));
}

/** Part of a picture, in its pixels. */
export interface Window extends Size {
  x: number;
  y: number;
}

/** The patches blended together from `picture`, which is `scale` times their size. The fourth value is their weight. */
export function layPatches(
  patches: readonly Patch[],
  picture: Pixels,
  scale: number,
  window: Window,
): Float32Array {
  const { data } = picture;
  const laid = new Float32Array(window.width * window.height * 4);
  const side = Math.floor(PATCH * scale) - 1;
  // A narrow cross-fade: a wide one would blur away the texture that patches are there to bring.
  const fade = Float32Array.from(
    { length: side },
    (_, step) => Math.sin((Math.PI * (step + 0.5)) / side) ** 4,
  );
  for (const patch of patches) {
    const [x, y] = [Math.floor(patch.x * scale) - window.x, Math.floor(patch.y * scale) - window.y];
    const source = Math.floor(patch.fromY * scale) * picture.width + Math.floor(patch.fromX * scale);
    for (let row = Math.max(-y, 0); row < Math.min(side, window.height - y); row++) {
      for (let column = Math.max(-x, 0); column < Math.min(side, window.width - x); column++) {
        const weight = fade[row] * fade[column];
        const here = ((y + row) * window.width + x + column) * 4;
        const there = (source + row * picture.width + column) * 4;
        laid[here] += data[there] * weight;
        laid[here + 1] += data[there + 1] * weight;
        laid[here + 2] += data[there + 2] * weight;
        laid[here + 3] += weight;
      }
    }
  }
  return laid;
}

/** The area that a patch adds to its neighbours', in pixels. */
export const PATCH_AREA = STRIDE * STRIDE;

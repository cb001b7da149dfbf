import { clamp, mix, ramp } from '../math/scalar.ts';
import { blur, grow, spread } from '../raster/filters.ts';
import { eachChannel, type Plane, type Planes3, packChannels, planeOf, product } from '../raster/plane.ts';
import type { EraseMasks } from './erase.ts';
import type { Portrait } from './portrait.ts';
import type { Sheet } from './sheet.ts';

/**
 * Fills each gap in a row from both its ends. Rooms are mostly level lines (floors, steps, skirting), and these
 * carry straight across; the texture beside the gap is reflected into it.
 */
function fillRows(plane: Plane, hole: Plane, smooth: Plane): Plane {
  const { width } = plane;
  const filled = planeOf(plane, (index) => plane.values[index]);
  for (let start = 0; start < plane.values.length; start += width) {
    const isHole = (x: number): boolean => hole.values[start + x] > 0.02;
    for (let x = 0; x < width; x++) {
      if (!isHole(x)) continue;
      const before = x - 1;
      while (x < width && isHole(x)) x++;
      const after = x;
      const from = (edge: number, outwards: number, distance: number): number => {
        const reflected = clamp(edge + outwards * distance, 0, width - 1);
        const texture = isHole(reflected)
          ? 0
          : plane.values[start + reflected] - smooth.values[start + reflected];
        return smooth.values[start + clamp(edge, 0, width - 1)] + texture * 0.8;
      };
      for (let gap = before + 1; gap < after; gap++) {
        const share = before < 0 ? 1 : after === width ? 0 : ramp(before, after, gap);
        filled.values[start + gap] = mix(from(before, -1, gap - before), from(after, 1, after - gap), share);
      }
    }
  }
  return filled;
}

/** The room with her taken out, sharp and out of focus. */
export function emptyRoom(
  sheet: Sheet,
  picture: Planes3,
  { her, keep }: EraseMasks,
): Pick<Portrait['room'], 'repair' | 'haze'> & Pick<Portrait, 'canRepairRoom'> {
  const hole = grow(her, sheet.pixels(0.016));
  const known = planeOf(hole, (index) => Number(hole.values[index] <= 0.02));
  const empty = eachChannel((channel) => {
    const smooth = blur(spread(picture[channel], known), sheet.pixels(0.008));
    return fillRows(picture[channel], hole, smooth);
  });
  const repaired = eachChannel((channel) => blur(empty[channel], 1, 1));
  return {
    canRepairRoom: true,
    repair: packChannels(
      ...repaired,
      planeOf(hole, (index) => hole.values[index] * (1 - keep.values[index])),
    ),
    haze: packChannels(
      ...empty.map((plane) => blur(plane, sheet.pixels(0.022))),
      product(
        blur(grow(her, sheet.pixels(0.025)), 2),
        sheet.paint((_, __, y) => ramp(1.3, 1.4, y)),
      ),
    ),
  };
}

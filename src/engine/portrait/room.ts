import { clamp, mix, ramp } from '../math/scalar.ts';
import { blur, grow, spread } from '../raster/filters.ts';
import type { Pixels } from '../raster/pixels.ts';
import { eachChannel, type Plane, type Planes3, packChannels, planeOf } from '../raster/plane.ts';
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

/** The room with her taken out. `keep` is what stays as photographed: her head, with the room that shows through her hair. */
export function repairRoom(sheet: Sheet, picture: Planes3, figure: Plane, keep: Plane): Pixels {
  const hole = grow(figure, sheet.pixels(0.016));
  const known = planeOf(hole, (index) => Number(hole.values[index] <= 0.02));
  const filled = eachChannel((channel) => {
    const seamless = spread(picture[channel], known);
    const rows = fillRows(picture[channel], hole, blur(seamless, sheet.pixels(0.008)));
    return blur(rows, 1, 1);
  });
  return packChannels(
    ...filled,
    planeOf(hole, (index) => hole.values[index] * (1 - keep.values[index])),
  );
}

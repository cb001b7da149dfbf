import { blur, joinedTo } from '../raster/filters.ts';
import { type Plane, planeOf, sharpened } from '../raster/plane.ts';

/** Keeps the cut-out's one solid subject. Against a plain wall, the model scatters flecks all round it. */
export function tidyCutout(cutout: Plane): Plane {
  const fleck = Math.max(Math.round(Math.max(cutout.width, cutout.height) / 500), 1);
  const firm = sharpened(blur(cutout, fleck, 1), 0.75, 0.9);
  const bulk = blur(firm, fleck * 20).values;
  const heart = bulk.reduce((best, value, index) => (value > bulk[best] ? index : best), 0);
  const subject = joinedTo(
    firm,
    planeOf(firm, (index) => Number(index === heart)),
    fleck,
  );
  // Wanting certainty wore the edge back and left pinholes, which this restores.
  return sharpened(blur(subject, fleck * 2, 1), 0.25, 0.45);
}

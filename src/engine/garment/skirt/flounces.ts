import { ringNoise } from '../../math/noise.ts';
import { mix, ramp, softMax, TAU } from '../../math/scalar.ts';
import { add, between, length, subtract, type Vec3 } from '../../math/vector.ts';
import { vectorAt } from '../../mesh/mesh.ts';
import { eachVertex, type RingGrid, ringGrid, vertexAt } from '../../mesh/ring-grid.ts';
import { measureShelter } from '../../mesh/shelter.ts';
import type { Layer } from './layer.ts';
import type { Flouncing } from './treatments.ts';

const ROWS = 12;
/** The share of a flounce that the one above it covers. */
const LAP = 0.22;

/** A vector of the smooth skirt, a share of the way down one of its columns. */
function readDown(form: RingGrid, values: Float32Array, column: number, share: number): Vec3 {
  const row = Math.floor(share * form.rows);
  return between(
    vectorAt(values, vertexAt(form, column, row)),
    vectorAt(values, vertexAt(form, column, row + 1)),
    share * form.rows - row,
  );
}

/** Each flounce is a layer of its own, from where the skirt leaves her body down to its hem. */
export function hangFlounces({ lines, form }: Layer, { depth, waves, kick }: Flouncing): Layer[] {
  const { columns, mesh } = form;
  const front = lines[columns / 2];
  const count = Math.max(Math.round(((1 - front.freeFrom) * front.length) / depth), 2);

  return Array.from({ length: count }, (_, tier) => {
    const shareAt = (column: number, row: number): number => {
      const place = (tier + mix(tier ? -LAP : 0, 1, row / ROWS)) / count;
      return mix(lines[column].freeFrom, 1, place);
    };
    const smooth = ringGrid(columns, ROWS, (column, row) =>
      readDown(form, mesh.position, column, shareAt(column, row)),
    );
    const at = (column: number): Vec3 => vectorAt(smooth.mesh.position, vertexAt(smooth, column, ROWS));
    const girth = length(subtract(at(columns / 2), at(columns / 2 + 1))) * columns;
    const crests = Math.min(Math.round(girth * waves) + 4, 44);

    const draped = ringGrid(columns, ROWS, (column, row) => {
      const [turn, down] = [column / columns, row / ROWS];
      const phase = TAU * (turn * crests + 0.7 * ringNoise(turn, Math.ceil(crests / 2), down * 0.4, tier));
      const size = kick * 0.5 * down ** 0.8 * (1 + 0.5 * ringNoise(turn, crests, 0, tier + 30));
      const share = shareAt(column, row);
      const standing =
        0.004 + kick * 0.75 * down ** 0.7 + size * (Math.cos(phase) + 0.4 * ringNoise(turn, 9, 0, tier + 60));
      const lifted = add(
        readDown(form, mesh.position, column, share),
        readDown(form, mesh.normal, column, share),
        standing,
      );
      const [x, y, z] = add(
        lifted,
        readDown(form, mesh.tangent, column, share),
        size * 0.35 * Math.sin(phase),
      );
      return [x, softMax(y + size * 0.35 * Math.cos(phase), 0.006, 0.02), z];
    });
    eachVertex(draped, (vertex, _, row) => {
      draped.mesh.cut[vertex * 3] = (1 - row / ROWS) * depth;
      draped.mesh.shelter[vertex * 3 + 2] = tier ? mix(0.3, 1, ramp(0.05, 0.55, row / ROWS)) : 1;
    });
    measureShelter(draped);
    return { lines, form: smooth, draped };
  });
}

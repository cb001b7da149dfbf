import type { Gown } from '../../../domain/gown/gown.ts';
import type { Torso } from '../../body/torso.ts';
import { clamp, mix, ramp, softMax } from '../../math/scalar.ts';
import { add, length, subtract } from '../../math/vector.ts';
import { vectorAt } from '../../mesh/mesh.ts';
import { angleOf, eachVertex, type RingGrid, ringGrid, vertexAt } from '../../mesh/ring-grid.ts';
import { measureShelter } from '../../mesh/shelter.ts';
import { type Drape, drapeAt, strainAt, trainRidge } from './folds.ts';
import { type SkirtLine, type Standoff, skirtLine } from './form.ts';

export interface LayerPlan {
  columns: number;
  rows: number;
  standoff: Standoff;
  drape: Drape;
  /** Its height above the layer beneath, where both lie on the floor. */
  pile: number;
}

/** One thickness of a skirt: its smooth form, and the same grid with its folds. */
export interface Layer {
  lines: SkirtLine[];
  form: RingGrid;
  draped: RingGrid;
}

/** Past this girth, folds stop growing with the skirt. */
const WIDEST_GIRTH = 5.2;

export function hangLayer(
  gown: Gown,
  torso: Torso,
  { columns, rows, standoff, drape, pile }: LayerPlan,
): Layer {
  const lines = Array.from({ length: columns }, (_, column) =>
    skirtLine(gown, torso, standoff, angleOf(column / columns), rows),
  );
  const form = ringGrid(columns, rows, (column, row) => lines[column].points[row]);
  const { position, normal, tangent } = form.mesh;

  const draped = ringGrid(columns, rows, (column, row) => {
    const vertex = vertexAt(form, column, row);
    const point = vectorAt(position, vertex);
    const outwards = vectorAt(normal, vertex);
    const turn = column / columns;
    const { freeFrom } = lines[column];
    const down = (row / rows - freeFrom) / (1 - freeFrom);
    const girth = columns * length(subtract(vectorAt(position, vertexAt(form, column + 1, row)), point));
    const nearFloor = ramp(0.16, 0, point[1]);
    const upward = clamp(outwards[1]) ** 2;
    const lying = nearFloor * upward * upward;
    // Folds need a length of free cloth to form in, and flatten on the floor.
    const freedom = ramp(0.05, 0.5, (1 - freeFrom) * lines[column].length) * mix(1, 0.7, lying);

    const shift = drapeAt(drape, turn, down, Math.min(girth, WIDEST_GIRTH), nearFloor);
    const ridges =
      point[1] < 0.5 ? ramp(0.5, 0.05, point[1]) * upward * trainRidge(turn, down, drape.seed) : 0;
    // Valleys mustn't sink into her or the floor, so the folds stand a little off both.
    const clearance = 0.027 * lying + 0.01 * ramp(0, 0.4, down);
    const strain = strainAt(drape, turn, point[1], down) * ramp(0, 0.04, row / rows);
    const lifted = add(point, outwards, (shift.out + ridges * 1.3 + clearance) * freedom + strain);
    const [x, y, z] = add(lifted, vectorAt(tangent, vertex), shift.across * freedom);
    const settled = 0.75 * lying * ramp(0.86, 1, down);
    return [x, softMax(y * (1 - settled), 0.004, 0.02) + pile, z];
  });
  eachVertex(draped, (vertex, column, row) => {
    draped.mesh.cut[vertex * 3] = (1 - row / rows) * lines[column % columns].length;
  });
  measureShelter(draped);
  return { lines, form, draped };
}

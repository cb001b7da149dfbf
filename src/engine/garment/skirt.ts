import type { Gown } from '../../domain/gown/gown.ts';
import type { Torso } from '../body/torso.ts';
import type { Cloth, FabricLook } from '../fabric/fabrics.ts';
import { clamp, mix, ramp, softMax } from '../math/scalar.ts';
import { add, length, subtract } from '../math/vector.ts';
import { type Mesh, vectorAt } from '../mesh/mesh.ts';
import { angleOf, eachVertex, type RingGrid, ringGrid, vertexAt } from '../mesh/ring-grid.ts';
import { measureShelter } from '../mesh/shelter.ts';
import { type Drape, drapeAt, type FoldSet, strainAt, trainRidge } from './folds.ts';
import { cutIntoGores } from './gores.ts';
import type { Piece } from './piece.ts';
import { SKIRT_CUTS } from './silhouettes.ts';
import { type Standoff, skirtLine } from './skirt-form.ts';

interface Layer {
  columns: number;
  rows: number;
  standoff: Standoff;
  drape: Drape;
  /** Its height above the layer beneath, where both lie on the floor. */
  pile: number;
}

function drapeOf(gown: Gown, { stiffness }: FabricLook): Drape {
  const cut = SKIRT_CUTS[gown.silhouette];
  const hangsFromWaist = cut.release === 'waist';
  const pleats = gown.skirt.treatment === 'pleated' && hangsFromWaist && stiffness > 0.5 ? 12 : 0;
  const count = Math.round(cut.folds * mix(1.4, 0.9, stiffness));
  const depth = cut.flare < 0.1 ? 0.55 : 1;
  const sets: FoldSet[] = pleats
    ? [
        { count: 9, depth: 0.11, grow: [0.1, 0.9] },
        { count: 23, depth: 0.19, grow: [0.25, 1] },
      ]
    : [
        { count, depth: 0.27 * depth, grow: [0, 0.7] },
        { count: count * 2 + 1, depth: 0.17 * depth, grow: [0.2, 0.95] },
      ];
  if (gown.skirt.treatment !== 'plain' && hangsFromWaist) {
    sets.push({ count: 46, depth: pleats ? 0.08 : 0.24, grow: [0, 0.03], fadeBy: pleats ? 0.5 : 1.1 });
  }
  return { sets, pleats, crumple: 0.006 * stiffness, seed: 3 };
}

function hangLayer(
  gown: Gown,
  torso: Torso,
  { columns, rows, standoff, drape, pile }: Layer,
): { form: RingGrid; draped: RingGrid } {
  const lines = Array.from({ length: columns }, (_, column) =>
    skirtLine(gown, torso, standoff, angleOf(column / columns), rows),
  );
  const form = ringGrid(columns, rows, (column, row) => lines[column].points[row]);
  const { position, normal, tangent } = form.mesh;
  const draped = ringGrid(columns, rows, (column, row) => {
    const vertex = vertexAt(form, column, row);
    const point = vectorAt(position, vertex);
    const outwards = vectorAt(normal, vertex);
    const spacing = length(subtract(vectorAt(position, vertexAt(form, column + 1, row)), point));
    const { freeFrom } = lines[column];
    const down = (row / rows - freeFrom) / (1 - freeFrom);
    const nearFloor = ramp(0.16, 0, point[1]);
    const shift = drapeAt(drape, column / columns, down, Math.min(spacing * columns, 5.2), nearFloor);
    const lying = nearFloor * clamp(outwards[1]) ** 4;
    // Folds need a length of free cloth to form in.
    const freedom = ramp(0.05, 0.5, (1 - freeFrom) * lines[column].length);
    // Valleys mustn't sink into her or the floor, so the folds stand a little off both.
    const ridges =
      ramp(0.5, 0.05, point[1]) * clamp(outwards[1]) ** 2 * trainRidge(column / columns, down, drape.seed);
    const out =
      (shift.out * mix(1, 0.7, lying) + ridges + 0.02 * lying + 0.01 * ramp(0, 0.4, down)) * freedom;
    const pulled =
      out + strainAt(drape, column / columns, point[1]) * ramp(0, 0.06, row / rows) * ramp(0.25, 0, down);
    const [x, y, z] = add(
      add(point, outwards, pulled),
      vectorAt(tangent, vertex),
      shift.across * mix(1, 0.7, lying) * freedom,
    );
    // Folds flatten as the hem of a train comes down to the floor.
    const settled = lying * ramp(0.84, 1, down);
    return [x, softMax(y * (1 - 0.6 * settled), 0.004, 0.02) + pile, z];
  });
  eachVertex(draped, (vertex, column, row) => {
    draped.mesh.cut[vertex * 3] = (1 - row / rows) * lines[column % columns].length;
  });
  measureShelter(draped);
  return { form, draped };
}

function sheerShell(gown: Gown, torso: Torso, fabric: FabricLook, index: number): Mesh {
  const volume = clamp(SKIRT_CUTS[gown.silhouette].flare / 0.3, 0.3, 1) * mix(0.5, 1.2, fabric.stiffness);
  const sets: FoldSet[] = [
    { count: 13 + index * 2, depth: 0.19 * Math.min(volume * 1.2, 1), grow: [0, 0.7] },
    { count: 33 + index * 5, depth: 0.25, grow: [0, 0.1] },
  ];
  const standoff = { waist: 0.006 + index * 0.001, hem: (0.012 + index * 0.03) * volume };
  const drape = { sets, pleats: 0, crumple: 0.001, seed: 100 + index * 70 };
  return hangLayer(gown, torso, { columns: 400, rows: 36, standoff, drape, pile: 0.003 * (index + 1) }).draped
    .mesh;
}

export function buildSkirt(gown: Gown, torso: Torso, cloth: Cloth): Piece[] {
  const { fabric } = cloth;
  const standoff = {
    waist: 0.004,
    hem: fabric.shells > 0 ? -Math.min(0.035, SKIRT_CUTS[gown.silhouette].flare / 4) : 0,
  };
  const { form, draped } = hangLayer(gown, torso, {
    columns: 480,
    rows: 72,
    standoff,
    drape: drapeOf(gown, fabric),
    pile: 0,
  });
  const mesh = fabric.pattern ? cutIntoGores(form, draped) : draped.mesh;
  const shells = Array.from(
    { length: fabric.shells },
    (_, index): Piece => ({
      mesh: sheerShell(gown, torso, fabric, index),
      cloth,
      role: 'shell',
    }),
  );
  return [{ mesh, cloth, role: 'skirt' }, ...shells];
}

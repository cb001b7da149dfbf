import { curveThrough } from '../math/curve.ts';
import { ringNoise } from '../math/noise.ts';
import { bell, ramp, TAU } from '../math/scalar.ts';
import { add, cross, normalise, scale, type Vec3 } from '../math/vector.ts';
import { joinMeshes, type Mesh, trimToCut, vectorAt } from '../mesh/mesh.ts';
import { eachVertex, type RingGrid, ringGrid } from '../mesh/ring-grid.ts';
import { measureShelter } from '../mesh/shelter.ts';

const CENTRE: Vec3 = [0, 1.634, -0.007];
const RADII: Vec3 = [0.083, 0.095, 0.102];
/** From the centre of the head to the chignon, where every strand leads. */
const GATHER = normalise([0, -0.36, -0.93]);
const SIDEWAYS: Vec3 = [1, 0, 0];
const UPWARDS = cross(SIDEWAYS, GATHER);

/** The hairline's height by the angle from the middle of the forehead. */
const HAIRLINE = curveThrough([
  [0, 1.688],
  [0.3, 1.677],
  [0.7, 1.648],
  [1.05, 1.616],
  [1.5, 1.606],
  [1.95, 1.578],
  [2.5, 1.556],
  [Math.PI, 1.552],
]);

function layStrands(grid: RingGrid, strandsRunDown: boolean): Mesh {
  eachVertex(grid, (vertex, column, row) => {
    const [round, down] = [column / grid.columns, row / grid.rows];
    grid.mesh.uv.set(strandsRunDown ? [round, down] : [round * 0.3 + down * 0.35, down], vertex * 2);
  });
  measureShelter(grid);
  return grid.mesh;
}

function buildScalp(): Mesh {
  const [columns, rows] = [160, 56];
  const grid = ringGrid(columns, rows, (column, row) => {
    const turn = column / columns;
    const polar = 0.05 + (row / rows) * 2.95;
    const round = add(scale(SIDEWAYS, Math.sin(turn * TAU)), UPWARDS, -Math.cos(turn * TAU));
    const [x, y, z] = add(scale(round, Math.sin(polar)), GATHER, Math.cos(polar));
    const locks = 0.03 * ringNoise(turn, 22, polar * 0.8, 1) + 0.012 * ringNoise(turn, 60, polar, 2);
    const parting = 0.05 * bell(x, 0.05) * ramp(-0.2, 0.3, z) * ramp(0, 0.3, y);
    const clearance = CENTRE[1] + y * RADII[1] - HAIRLINE(Math.abs(Math.atan2(x, z)));
    const swell = 1 + locks * Math.sin(polar) - parting - 0.125 * ramp(0.03, -0.005, clearance);
    return add(CENTRE, [x * RADII[0], y * RADII[1], z * RADII[2]], swell);
  });
  eachVertex(grid, (vertex) => {
    const [x, y, z] = vectorAt(grid.mesh.position, vertex);
    grid.mesh.cut[vertex * 3] = y - HAIRLINE(Math.abs(Math.atan2(x, z - CENTRE[2])));
  });
  return trimToCut(layStrands(grid, true));
}

/** One thick lock, wound outwards into a coil. */
function buildChignon(): Mesh {
  const [columns, rows] = [36, 130];
  const middle = add(CENTRE, GATHER, 0.1);
  const grid = ringGrid(columns, rows, (column, row) => {
    const along = row / rows;
    const angle = along * TAU * 2.2 + 0.6;
    const outwards = add(scale(SIDEWAYS, Math.cos(angle) * 1.15), UPWARDS, Math.sin(angle) * 0.9);
    const core = add(add(middle, outwards, 0.004 + 0.036 * along), GATHER, 0.032 - 0.034 * along);
    const turn = column / columns;
    const locks = 1 + 0.14 * ringNoise(turn + along * 1.2, 7, along * 3, 3);
    const thickness = 0.019 * locks * (0.05 + 0.95 * Math.sqrt(ramp(0, 0.1, along) * ramp(1, 0.85, along)));
    return add(
      add(core, outwards, Math.sin(turn * TAU) * thickness),
      GATHER,
      Math.cos(turn * TAU) * thickness,
    );
  });
  const mesh = layStrands(grid, false);
  eachVertex(grid, (vertex, column) => {
    mesh.shelter[vertex * 3 + 2] *= 0.6 + 0.4 * Math.cos((column / columns) * TAU);
  });
  return mesh;
}

/** Hair put up, so that it hides nothing of the gown's back. */
export function buildHair(): Mesh {
  return joinMeshes([buildScalp(), buildChignon()]);
}

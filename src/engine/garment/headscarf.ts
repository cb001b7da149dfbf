import { FACE_CENTRE_Y, LEVEL } from '../body/shape.ts';
import { bendOf, type Stance } from '../body/stance.ts';
import type { Torso } from '../body/torso.ts';
import { curveThrough } from '../math/curve.ts';
import { ringNoise } from '../math/noise.ts';
import { mix, ramp, softMax, steps, TAU } from '../math/scalar.ts';
import { between, type Vec3 } from '../math/vector.ts';
import { type Mesh, trimToCut } from '../mesh/mesh.ts';
import { angleOf, eachVertex, ringGrid } from '../mesh/ring-grid.ts';
import { measureShelter } from '../mesh/shelter.ts';

const COLUMNS = 128;
const CROWN = 1.727;
const LEVELS = [...steps(0, 1, 14).map((share) => CROWN - 0.05 * share * share), ...steps(1.673, 1.32, 100)];

/** The wrapped head by height: its half-width, and how far it reaches to the front and the back. */
const [HALF_WIDTH, FRONT, BACK] = [
  [0.092, 0.078, 0.077, 0.081, 0.072, 0.048, 0.002],
  [0.075, 0.081, 0.087, 0.088, 0.079, 0.05, 0.002],
  [0.088, 0.086, 0.112, 0.128, 0.108, 0.066, 0.002],
].map((values) =>
  curveThrough([1.46, 1.51, 1.57, 1.63, 1.68, 1.714, CROWN].map((y, index) => [y, values[index]])),
);

function wrapFolds(angle: number, y: number): number {
  const sweep = y + 0.045 * Math.cos(angle) + 0.022 * Math.sin(angle);
  const place = sweep / 0.026 + 0.7 * ringNoise(angle / TAU, 5, y * 14, 11);
  return 0.0065 * Math.abs(Math.sin(place * Math.PI)) ** 0.8 * ramp(1.6, 1.47, y + 0.05 * Math.cos(angle));
}

/** A scarf wrapped round her head and throat and spread over her shoulders, open only at the face. */
export function wrapHeadscarf(torso: Torso, stance: Stance): Mesh {
  const bend = bendOf(stance);
  const { centre, scale } = stance.head;
  const upright = (angle: number, y: number): Vec3 => {
    const folds = wrapFolds(angle, y);
    const depth = (Math.cos(angle) > 0 ? FRONT(y) : BACK(y)) + folds;
    const onHead: Vec3 = [(HALF_WIDTH(y) + folds) * Math.sin(angle), y, depth * Math.cos(angle) - 0.002];
    const onBody = torso.clothAt(angle, Math.min(y, LEVEL.neck), 0.013 + folds);
    const outer = (axis: 0 | 2): number =>
      Math.sign(onHead[axis]) * softMax(Math.abs(onHead[axis]), Math.abs(onBody[axis]), 0.01);
    return y > 1.5
      ? onHead
      : between([outer(0), y + 0.008 * ramp(1.47, 1.44, y), outer(2)], onHead, ramp(1.455, 1.5, y));
  };
  const grid = ringGrid(COLUMNS, LEVELS.length - 1, (column, row) => {
    const [x, y, z] = upright(angleOf(column / COLUMNS), LEVELS[row]);
    const onHerHead: Vec3 = [centre[0] + x * scale, centre[1] + (y - FACE_CENTRE_Y) * scale, z];
    return between(bend.apply([x, y, z]), onHerHead, ramp(1.43, 1.53, y));
  });
  eachVertex(grid, (vertex, column, row) => {
    const angle = angleOf(column / COLUMNS);
    const [x, y] = upright(angle, LEVELS[row]);
    const face = (Math.hypot(x / 0.061, (y - FACE_CENTRE_Y + 0.002) / 0.083) - 1) * 0.065;
    const hem = y - mix(1.345, 1.425, (x / torso.shape.shoulder) ** 2);
    grid.mesh.cut[vertex * 3] = Math.min(stance.head.isDrawn && Math.cos(angle) > 0 ? face : 1, hem);
  });
  measureShelter(grid);
  return trimToCut(grid.mesh);
}

import { curveThrough } from '../math/curve.ts';
import { bell, ramp, softMax } from '../math/scalar.ts';
import { blend, ellipsoid, type Field, mirrored, rod } from '../mesh/field.ts';
import { type Mesh, vectorAt } from '../mesh/mesh.ts';
import { meshField } from '../mesh/surface-nets.ts';

/** Heights of a drawn face's features, shared by its form and its painting. */
export const FACE = { lips: 1.552, nose: 1.577, eyes: 1.613, brows: 1.634, eyeX: 0.031 } as const;

/** Level slices of the head: height, half-width, and z at the front and the back. */
const SLICES = [
  [1.506, 0.008, 0.062, 0.04],
  [1.513, 0.021, 0.072, 0.02],
  [1.528, 0.037, 0.076, -0.005],
  [1.552, 0.053, 0.079, -0.045],
  [1.58, 0.063, 0.079, -0.072],
  [1.61, 0.068, 0.078, -0.088],
  [1.64, 0.069, 0.08, -0.092],
  [1.67, 0.063, 0.073, -0.085],
  [1.695, 0.047, 0.053, -0.066],
  [1.711, 0.012, 0.01, -0.02],
];

const [halfWidth, front, back] = [1, 2, 3].map((column) =>
  curveThrough(SLICES.map((slice) => [slice[0], slice[column]])),
);

/** 1 on the skull, less inside it. */
function reach(x: number, y: number, z: number): number {
  return Math.hypot(x / halfWidth(y), (2 * z - front(y) - back(y)) / (front(y) - back(y)));
}

const skull: Field = (x, y, z) => {
  const [here, step] = [reach(x, y, z), 0.001];
  const steepness = Math.hypot(
    reach(x + step, y, z) - here,
    reach(x, y + step, z) - here,
    reach(x, y, z + step) - here,
  );
  return softMax(((here - 1) * step) / steepness, Math.max(1.506 - y, y - 1.711), 0.004);
};

const nose = blend(
  0.007,
  rod([0, 1.616, 0.072], [0, FACE.nose + 0.005, 0.088], 0.004, 0.0066),
  mirrored(ellipsoid([0.008, FACE.nose + 0.002, 0.079], [0.0055, 0.0045, 0.007])),
);

const ears = mirrored(ellipsoid([0.064, 1.604, -0.004], [0.006, 0.021, 0.013]));

/** How far the features stand out from the plain skull. */
function relief(x: number, y: number): number {
  const socket = -0.0045 * bell(x - FACE.eyeX + 0.003, 0.02) * bell(y - FACE.eyes - 0.003, 0.013);
  const lid = 0.0035 * bell(x - FACE.eyeX, 0.014) * bell(y - FACE.eyes, 0.008);
  const cheek = 0.003 * bell(x - 0.04, 0.02) * bell(y - 1.587, 0.017);
  const lips =
    bell(x, 0.019) *
    (0.0025 * bell(y - FACE.lips - 0.005, 0.006) + 0.003 * bell(y - FACE.lips + 0.005, 0.005));
  return socket + lid + cheek + lips + 0.003 * bell(x, 0.025) * bell(y - 1.555, 0.02);
}

const sculpted: Field = (x, y, z) => skull(x, y, z) - relief(Math.abs(x), y) * ramp(0.02, 0.06, z);

/** The head of the figure and of back views. */
export function buildHead(): Mesh {
  const mesh = meshField(
    blend(0.011, sculpted, nose, ears),
    { low: [-0.09, 1.49, -0.11], high: [0.09, 1.73, 0.12] },
    0.003,
  );
  for (let vertex = 0; vertex < mesh.lift.length; vertex++) {
    const [x, y, z] = vectorAt(mesh.position, vertex);

    // Shade in the hollows of so small a face reads as age.
    mesh.shelter[vertex * 3 + 2] = 0.7 + 0.3 * mesh.shelter[vertex * 3 + 2];
    // The back of the head slides off the painting.
    mesh.uv.set([x, y + 0.2 * ramp(0.02, -0.02, z)], vertex * 2);
  }
  return mesh;
}

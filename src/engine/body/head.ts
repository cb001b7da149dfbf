import { bell, ramp } from '../math/scalar.ts';
import { blend, ellipsoid, type Field, mirrored, rod } from '../mesh/field.ts';
import { type Mesh, vectorAt } from '../mesh/mesh.ts';
import { meshField } from '../mesh/surface-nets.ts';

/** Heights of a drawn face's features, shared by its form and its painting. */
export const FACE = { lips: 1.548, nose: 1.577, eyes: 1.613, brows: 1.634, eyeX: 0.031 } as const;

const skull = blend(
  0.022,
  ellipsoid([0, 1.635, -0.004], [0.068, 0.078, 0.088]),
  ellipsoid([0, 1.582, 0.026], [0.056, 0.062, 0.056]),
  mirrored(rod([0.038, 1.565, 0.002], [0.007, 1.523, 0.06], 0.014, 0.0135)),
);

const nose = blend(
  0.007,
  rod([0, 1.618, 0.077], [0, FACE.nose + 0.004, 0.094], 0.0045, 0.0072),
  mirrored(ellipsoid([0.0095, FACE.nose + 0.001, 0.085], [0.006, 0.0052, 0.007])),
);

const ears = mirrored(ellipsoid([0.068, 1.6, -0.004], [0.006, 0.024, 0.013]));

/** How far the features stand out from the plain skull. */
function relief(x: number, y: number): number {
  const socket = -0.007 * bell(x - FACE.eyeX + 0.003, 0.02) * bell(y - FACE.eyes - 0.003, 0.013);
  const lid = 0.0045 * bell(x - FACE.eyeX, 0.013) * bell(y - FACE.eyes, 0.008);
  const cheek = 0.003 * bell(x - 0.04, 0.02) * bell(y - 1.587, 0.017);
  const lips =
    bell(x, 0.019) *
    (0.005 * bell(y - FACE.lips - 0.005, 0.006) + 0.006 * bell(y - FACE.lips + 0.005, 0.005));
  return socket + lid + cheek + lips + 0.003 * bell(x, 0.025) * bell(y - 1.555, 0.02);
}

const sculpted: Field = (x, y, z) => skull(x, y, z) - relief(Math.abs(x), y) * ramp(0.02, 0.06, z);

/** The head of the figure and of back views. */
export function buildHead(): Mesh {
  const mesh = meshField(
    blend(0.006, sculpted, nose, ears),
    { low: [-0.09, 1.49, -0.11], high: [0.09, 1.73, 0.12] },
    0.003,
  );
  for (let vertex = 0; vertex < mesh.lift.length; vertex++) {
    const [x, y, z] = vectorAt(mesh.position, vertex);
    // The back of the head slides off the painting.
    mesh.uv.set([x, y + 0.2 * ramp(0.02, -0.02, z)], vertex * 2);
  }
  return mesh;
}

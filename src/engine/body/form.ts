import { blend, ellipsoid, rod } from '../mesh/field.ts';
import type { Mesh } from '../mesh/mesh.ts';
import { meshField } from '../mesh/surface-nets.ts';
import { LEVEL } from './shape.ts';

/** The turned wooden stand of a dress form. */
export function buildStand(): Mesh {
  const stand = blend(
    0.03,
    rod([0, 0.02, 0], [0, LEVEL.hip, 0], 0.016),
    ellipsoid([0, 0.018, 0], [0.17, 0.018, 0.17]),
    ellipsoid([0, 0.13, 0], [0.03, 0.022, 0.03]),
  );
  return meshField(stand, { low: [-0.2, -0.02, -0.2], high: [0.2, LEVEL.hip, 0.2] }, 0.007);
}

/** The knob that finishes its neck. */
export function buildFinial(): Mesh {
  const finial = blend(
    0.012,
    ellipsoid([0, 1.548, -0.008], [0.048, 0.012, 0.048]),
    rod([0, 1.55, -0.008], [0, 1.58, -0.008], 0.008),
    ellipsoid([0, 1.6, -0.008], [0.02, 0.021, 0.02]),
  );
  return meshField(finial, { low: [-0.07, 1.52, -0.08], high: [0.07, 1.64, 0.07] }, 0.003);
}

import { add, cross, normalise, scale, type Vec3 } from '../math/vector.ts';
import { blend, ellipsoid, type Field, rod } from '../mesh/field.ts';
import { type Mesh, mapVectors } from '../mesh/mesh.ts';
import { meshField } from '../mesh/surface-nets.ts';

import type { Limb } from './limb.ts';

/** Index to little finger: where it leaves the palm, its length, how far it fans out and how much it curls. */
const FINGERS = [
  { x: -0.02, length: 0.078, fan: 0.02, curl: 0.04 },
  { x: -0.006, length: 0.086, fan: 0, curl: 0.16 },
  { x: 0.008, length: 0.08, fan: 0.02, curl: 0.2 },
  { x: 0.021, length: 0.062, fan: 0.1, curl: 0.1 },
];

/** A relaxed left hand hanging from the origin, its back towards +z. */
function handField(wristRadius: number): Field {
  const fingers = FINGERS.map(({ x, length, fan, curl }) => {
    const knuckle: Vec3 = [x, -0.08 + Math.abs(x + 0.006) * 0.25, 0.002];
    const joint = add(knuckle, normalise([fan, -1, -curl]), length * 0.5);
    const tip = add(joint, normalise([fan, -1, -curl * 2]), length * 0.5);
    return blend(0.001, rod(knuckle, joint, 0.0082, 0.007), rod(joint, tip, 0.007, 0.0052));
  });
  const thumb = blend(
    0.003,
    rod([-0.01, -0.018, -0.004], [-0.029, -0.058, -0.014], 0.013, 0.0095),
    rod([-0.029, -0.058, -0.014], [-0.031, -0.098, -0.022], 0.0092, 0.007),
  );
  const palm = blend(
    0.012,
    rod([0, 0.002, 0], [0, -0.05, 0], wristRadius - 0.0008, 0.011),
    ellipsoid([0, -0.056, 0], [0.028, 0.04, 0.0115]),
    thumb,
  );
  return blend(0.007, palm, blend(0.001, ...fingers));
}

/** The hand at the end of an arm, `padding` larger all over. */
export function buildHand(arm: Limb, side: 1 | -1, padding = 0): Mesh {
  const direction = arm.direction(2);
  const wrist = add(arm.centre(2), direction, -0.002);
  const field = handField(arm.radius(2));
  const box = { low: [-0.062, -0.18, -0.06], high: [0.062, 0.03, 0.04] } as const;
  const mesh = meshField((x, y, z) => field(x * side, y, z) - padding, box, 0.003);
  const up = scale(direction, -1);
  const across = normalise(cross(up, [side * 0.7, 0, 0.71]));
  const back = cross(across, up);
  const turn = ([x, y, z]: Vec3): Vec3 => add(add(scale(across, x), up, y), back, z);
  return {
    ...mesh,
    position: mapVectors(mesh.position, (point) => add(wrist, turn(point))),
    normal: mapVectors(mesh.normal, turn),
  };
}

import { bell, mix, ramp, softMin, steps } from '../math/scalar.ts';

import { blend, type Field, rod } from '../mesh/field.ts';
import { type Mesh, vectorAt } from '../mesh/mesh.ts';
import { eachVertex } from '../mesh/ring-grid.ts';
import { meshField } from '../mesh/surface-nets.ts';
import { buildHand } from './hand.ts';
import { limbThrough, tubeRound } from './limb.ts';
import { LEVEL, STANDARD_SHAPE } from './shape.ts';
import { type ArmStance, armLift, bendOf, type Stance } from './stance.ts';
import { NECK_Z, type Torso } from './torso.ts';

const CELL = 0.007;
/** The lowest skin that a low back shows. */
const LOWEST = 1.0;

/** The top of an arm, tapering away inside the tube that takes over from it. */
function shoulderCap(arm: ArmStance): Field {
  const limb = limbThrough(arm.stations);
  const piece = (from: number, to: number, taper: number): Field =>
    rod(limb.centre(from), limb.centre(to), limb.radius(from), limb.radius(to) - taper);
  return blend(1e-4, piece(0, 0.2, 0), piece(0.2, 0.32, 0.001), piece(0.32, 0.5, 0.006));
}

function buildTrunk(torso: Torso, stance: Stance): Mesh {
  const bend = bendOf(stance);
  const neck = rod(bend.apply([0, 1.44, NECK_Z]), stance.neckTop, stance.neckRadius);
  const caps = blend(1e-4, () => 1, ...stance.arms.map(shoulderCap));
  const field: Field = (x, y, z) => {
    const [uprightX, level] = bend.undo(x, y);
    // Flesh fills the join over the shoulder but leaves a crease at the armpit.
    const fill = 0.006 + 0.026 * ramp(1.29, 1.39, level);
    const trunk = softMin(torso.field(uprightX, level, z), neck(x, y, z), 0.012);
    return softMin(trunk, caps(x, y, z), fill);
  };
  const { shoulder, bust, hip } = torso.shape;
  const reach = Math.max(shoulder + 0.2, hip + 0.12);
  const middle = bend.apply([0, LEVEL.bust, 0])[0];
  const low = [middle - reach, LOWEST, -bust] as const;
  const [chinX, top] = stance.neckTop;
  const mesh = meshField(field, { low, high: [middle + reach, top + 0.05, bust * 1.15] }, CELL);
  for (let vertex = 0; vertex < mesh.lift.length; vertex++) {
    const [x, y, z] = vectorAt(mesh.position, vertex);
    const underChin = bell(x - chinX, 0.06) * ramp(top - 0.095, top - 0.04, y) * ramp(-0.04, 0.01, z);
    // Light glows through flesh, so its creases are never as dark as cloth's.
    mesh.shelter[vertex * 3 + 2] = mix(mesh.shelter[vertex * 3 + 2], 1, 0.45) * (1 - 0.3 * underChin);
    // Its place on the chest's painting, and how far it faces the front.
    const [across, level] = bend.undo(x, y);
    mesh.uv.set([(across * STANDARD_SHAPE.shoulder) / shoulder, level], vertex * 2);
    mesh.cut[vertex * 3 + 1] = mesh.normal[vertex * 3 + 2];
  }
  return mesh;
}

function buildArm(arm: ArmStance): Mesh[] {
  const limb = limbThrough(arm.stations);
  const alongs = steps(0.04, 2, 48);
  const grid = tubeRound(limb, {
    alongs,
    columns: 28,
    radiusAt: (along) => limb.radius(along) - 0.002 * ramp(0.4, 0.04, along),
  });
  eachVertex(grid, (vertex, _, row) => {
    grid.mesh.lift[vertex] = armLift(alongs[row]);
  });
  if (!arm.hasDrawnHand) return [grid.mesh];
  const hand = buildHand(limb, arm.side);
  hand.lift.fill(armLift(2));
  return [grid.mesh, hand];
}

export interface Skin {
  /** Her neck, shoulders and back. */
  trunk: Mesh;
  limbs: Mesh[];
}

export function buildSkin(torso: Torso, stance: Stance): Skin {
  return { trunk: buildTrunk(torso, stance), limbs: stance.arms.flatMap(buildArm) };
}

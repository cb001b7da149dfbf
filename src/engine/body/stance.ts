import { curveThrough } from '../math/curve.ts';
import { bell, mix, ramp, steps } from '../math/scalar.ts';
import { add, between, type Vec2, type Vec3 } from '../math/vector.ts';
import { onceFor } from '../memo.ts';
import { type Mesh, mapVectors } from '../mesh/mesh.ts';
import { ARM_RADIUS, type Station } from './limb.ts';
import { FACE_CENTRE_Y, LEVEL, type Shape } from './shape.ts';

export interface ArmStance {
  /** 1 for her left, -1 for her right. */
  side: 1 | -1;
  stations: Station[];
  /** False where her own hand comes from the photo, or is out of sight. */
  hasDrawnHand: boolean;
}

/** How she stands. Bodies and gowns are built upright, then bent to this. */
export interface Stance {
  /** Her centre line's x at each upright level. */
  sway: Vec2[];
  /** The height that each upright level has on her. */
  levels: Vec2[];
  /** The rise of the shoulder line for each unit towards her left. */
  shoulderTilt: number;
  /** Where the neck ends, inside her head. */
  neckTop: Vec3;
  neckRadius: number;
  /** The middle of her face, its size against the drawn one, and whether it is drawn or comes from her photo. */
  head: { centre: Vec2; scale: number; isDrawn: boolean };
  arms: ArmStance[];
}

export interface Bend {
  apply(point: Vec3): Vec3;
  undo(x: number, y: number): Vec2;
}

export function bendOf({ sway, levels, shoulderTilt }: Stance): Bend {
  const centre = curveThrough(sway);
  const rise = curveThrough(levels.map(([upright, hers]) => [upright, hers - upright]));
  const drop = curveThrough(levels.map(([upright, hers]) => [hers, hers - upright]));
  const tilt = (y: number): number => shoulderTilt * ramp(LEVEL.hip, LEVEL.shoulder, y);
  return {
    apply: ([x, y, z]) => [x + centre(y), y + rise(y) + x * tilt(y), z],
    undo(x, y): Vec2 {
      const untilted = y - (x - centre(y)) * tilt(y);
      const level = untilted - drop(untilted);
      return [x - centre(level), level];
    },
  };
}

/** Bends upright meshes to a stance, each only once. */
export const bentTo = onceFor((stance: Stance) => {
  const { apply } = bendOf(stance);
  return onceFor((mesh: Mesh): Mesh => ({ ...mesh, position: mapVectors(mesh.position, apply) }));
});

/** An arm through its three joints, with the elbow rounded. */
export function armThrough(shoulder: Vec3, elbow: Vec3, wrist: Vec3, thickness: number): Station[] {
  const inward = between(shoulder, wrist, 0.5);
  return steps(0, 2, 16).map((along) => {
    const straight = along < 1 ? between(shoulder, elbow, along) : between(elbow, wrist, along - 1);
    return {
      along,
      centre: between(straight, inward, 0.05 * bell(along - 1, 0.12)),
      radius:
        ARM_RADIUS(along) *
        mix(Math.sqrt(thickness), thickness, ramp(-0.1, 0.4, along) * ramp(2, 0.9, along)),
    };
  });
}

/** Standing at ease with her weight on one hip: dead straight, a body looks like a doll. */
export function uprightStance(shape: Shape, headScale = 1): Stance {
  const [hipSway, shoulderTilt] = [0.016, -0.035];
  const elbowX = Math.max(shape.shoulder + 0.05, shape.waist + 0.068 * shape.limbs);
  const arms = ([1, -1] as const).map((side): ArmStance => {
    const rise = side * shape.shoulder * shoulderTilt;
    const shoulder: Vec3 = [
      side * (shape.shoulder - 0.003),
      LEVEL.shoulder - 0.018 * shape.limbs + rise,
      -0.014,
    ];
    const elbow: Vec3 = [side * elbowX + hipSway * 0.6, 1.125 + rise, -0.015];
    const wrist = add(elbow, [side * Math.max(0.035, shape.hip + 0.04 - elbowX) + hipSway, -0.222, 0.03]);
    return {
      side,
      stations: armThrough(shoulder, elbow, wrist, shape.limbs),

      hasDrawnHand: true,
    };
  });
  return {
    sway: [
      [0, 0],
      [LEVEL.hip, hipSway],
      [LEVEL.shoulder, 0],
      [2, 0],
    ],
    levels: [
      [0, 0],
      [2, 2],
    ],
    shoulderTilt,
    head: {
      centre: [0, LEVEL.chin + (FACE_CENTRE_Y - LEVEL.chin) * headScale],
      scale: headScale,
      isDrawn: true,
    },
    neckTop: [0, 1.555, -0.006],
    neckRadius: 0.041 * mix(1, shape.limbs, 0.5),
    arms,
  };
}

/** A forearm shows over the gown, however full its skirt. See `Mesh.lift`. */
export function armLift(along: number): number {
  return 0.16 * ramp(0.3, 0.9, along) + 0.8 * ramp(0.75, 1.5, along);
}

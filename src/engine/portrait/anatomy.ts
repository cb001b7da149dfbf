import { between2, distance2, distanceToSegment, type Vec2 } from '../math/vector.ts';
import type { Hand } from '../vision/hand.ts';
import { middleOf, type Person } from '../vision/person.ts';
import type { Side } from '../vision/pose.ts';
import type { Placement } from './sheet.ts';

export interface Arm {
  side: 1 | -1;
  shoulder: Vec2;
  elbow: Vec2;
  wrist: Vec2;
  /** The hand's bones; one rough bone where the hand model saw none. */
  bones: [Vec2, Vec2][];
  hasHandShape: boolean;
  /** The photo doesn't show this arm, so she is given one that hangs at her side. */
  isImagined: boolean;
}

/** Her landmarks, in the scene. */
export interface Anatomy {
  shoulders: Vec2;
  hips: Vec2;
  ankles: Vec2;
  /** The bones of her lower legs and feet. */
  shins: [Vec2, Vec2][];
  /** Her left, then her right. */
  arms: Arm[];
  face: { outline: Vec2[]; centre: Vec2; chin: Vec2; width: number; cheeks: Vec2[]; isMeshed: boolean };
  /** The middle of her skull, which a turned face is not. */
  head: Vec2;
}

function handBones({ wrist, digits }: Hand): [Vec2, Vec2][] {
  return digits.flatMap((digit) =>
    digit.map((point, index): [Vec2, Vec2] => [digit[index - 1] ?? wrist, point]),
  );
}

function armOf(joints: Side, side: 1 | -1, hand: Hand | null, { toScene, unit }: Placement): Arm {
  const shoulder = toScene(joints.shoulder.at);
  const isHidden = joints.wrist.seen < 0.5 && (joints.elbow.seen < 0.5 || joints.wrist.depth > 0.05 * unit);
  if (!hand && isHidden) {
    const from = (out: number, down: number): Vec2 => [shoulder[0] + side * out, shoulder[1] - down];
    const wrist = from(0.1, 0.5);
    return {
      side,
      shoulder,
      elbow: from(0.055, 0.27),
      wrist,
      bones: [[wrist, from(0.12, 0.65)]],
      hasHandShape: false,
      isImagined: true,
    };
  }
  const wrist = hand ? between2(joints.wrist.at, hand.wrist, 0.7) : joints.wrist.at;
  const fingertips = between2(wrist, between2(joints.indexFinger.at, joints.littleFinger.at, 0.5), 1.7);
  const bones: [Vec2, Vec2][] = hand ? handBones(hand) : [[wrist, fingertips]];
  return {
    side,
    shoulder,
    elbow: toScene(joints.elbow.at),
    wrist: toScene(wrist),
    bones: bones.map(([from, to]) => [toScene(from), toScene(to)]),
    hasHandShape: hand !== null,
    isImagined: false,
  };
}

/** An oval from the pose's coarser landmarks, for a face that is turned or covered. */
function roughFace({ pose }: Person, { toScene }: Placement, isFromBehind: boolean): Anatomy['face'] {
  const centre = toScene(between2(pose.nose.at, middleOf(pose, 'ear'), isFromBehind ? 1 : 0.55));
  const outline = Array.from({ length: 16 }, (_, index): Vec2 => {
    const angle = (index / 16) * Math.PI * 2;
    return [centre[0] + 0.06 * Math.sin(angle), centre[1] - 0.008 + 0.085 * Math.cos(angle)];
  });
  const cheeks = [pose.left, pose.right].map(({ eye, mouth }) => toScene(between2(eye.at, mouth.at, 0.5)));
  return { outline, centre, chin: outline[8], width: 0.12, cheeks, isMeshed: false };
}

function meshedFace({ face }: Person, { toScene, unit }: Placement): Anatomy['face'] {
  return {
    outline: face.outline.map(toScene),
    centre: toScene(between2(face.forehead, face.chin, 0.5)),
    chin: toScene(face.chin),
    width: distance2(face.leftJaw, face.rightJaw) / unit,
    cheeks: [face.leftCheek, face.rightCheek].map(toScene),
    isMeshed: true,
  };
}

export function anatomyOf(
  person: Person,
  hands: readonly (Hand | null)[],
  placement: Placement,
  isFromBehind = false,
): Anatomy {
  const { pose } = person;
  const middle = (joint: keyof Side): Vec2 => placement.toScene(middleOf(pose, joint));
  // The pose model sometimes swaps left and right; facing us, her left is always on the picture's right.
  const sides = [
    { joints: pose.left, hand: hands[0] },
    { joints: pose.right, hand: hands[1] },
  ].sort((a, b) => b.joints.shoulder.at[0] - a.joints.shoulder.at[0]);
  const arms = sides.map(({ joints, hand }, index) => armOf(joints, index === 0 ? 1 : -1, hand, placement));
  return {
    shoulders: middle('shoulder'),
    hips: middle('hip'),
    ankles: middle('ankle'),
    shins: sides.flatMap(({ joints }) => {
      const [knee, ankle, heel, toe] = [joints.knee, joints.ankle, joints.heel, joints.toe].map(({ at }) =>
        placement.toScene(at),
      );
      return [knee, heel, toe].map((end): [Vec2, Vec2] => [ankle, end]);
    }),
    arms,
    face:
      person.face.score > 0.5 ? meshedFace(person, placement) : roughFace(person, placement, isFromBehind),
    head: middle('ear'),
  };
}

export function palmOf({ wrist, bones, hasHandShape }: Arm): Vec2 {
  const middleKnuckle = 8;
  return hasHandShape ? bones[middleKnuckle][1] : between2(wrist, bones[0][1], 0.6);
}

export function distanceToArmBones({ shoulder, elbow, wrist }: Arm, x: number, y: number): number {
  return Math.min(distanceToSegment(x, y, shoulder, elbow), distanceToSegment(x, y, elbow, wrist));
}

export function distanceToHandBones({ wrist, bones }: Arm, x: number, y: number): number {
  if (Math.abs(x - wrist[0]) > 0.26 || Math.abs(y - wrist[1]) > 0.26) return 1;
  let nearest = 1;
  for (const [from, to] of bones) nearest = Math.min(nearest, distanceToSegment(x, y, from, to));
  return nearest;
}

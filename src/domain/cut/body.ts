import { between, clamp, type Knot } from './between.ts';
import { LEVEL } from './levels.ts';
import type { Size } from './size.ts';

/** The notch between the collarbones, which necklines and lengths are measured from. */
export const HOLLOW = 1.425;
export const NAPE = 1.46;
export const UNDERARM = 1.298;

/** Room to breathe, added to each girth that the gown follows. */
export const EASE_CM = { bust: 3, waist: 1.5, hips: 4, legs: 5 } as const;

/** Her in her shoes, in centimetres. Levels are those that the pictures are drawn to. */
export interface Body {
  heightAt(level: number): number;
  /** Of cloth that follows her, with its ease. */
  girthAt(level: number): number;
  /** Half the width that a girth shows from the front, where she is wider than she is deep. */
  halfWidth(girthCm: number, level: number): number;
  /** From her centre to a shoulder's tip. */
  shoulder: number;
  armLength: number;
  upperArm: number;
  /** As taped, if it was. It may have been taped for another gown. */
  hollowToHem: number | undefined;
}

const OVALNESS: readonly Knot[] = [
  [LEVEL.hip, 1.9],
  [LEVEL.waist, 0.7],
  [LEVEL.bust, 0.3],
];

const HOLLOW_SHARE = HOLLOW / LEVEL.crown;
const WAIST_SHARE = 0.628;
const NAPE_OVER_HOLLOW_CM = 4.5;

/** A taped length is used unless it is so far from her proportions that it would put her parts out of order. */
function heightKnots(size: Size): Knot[] {
  const { height } = size;
  const near = (cm: number | undefined, usual: number, slack: number): number =>
    cm !== undefined && Math.abs(cm - usual) <= height * slack ? cm : usual;
  const hollow = near(size.hollowToFloor, height * HOLLOW_SHARE, 0.06);
  const byBack = size.napeToWaist && hollow + NAPE_OVER_HOLLOW_CM - size.napeToWaist;
  const waist = near(size.waistToFloor ?? byBack, (hollow * WAIST_SHARE) / HOLLOW_SHARE, 0.06);
  const nape = clamp(
    size.napeToWaist ? waist + size.napeToWaist : hollow + NAPE_OVER_HOLLOW_CM,
    hollow + 1.5,
    hollow + 9,
  );
  return [
    [0, 0],
    [LEVEL.knee, waist - near(size.waistToKnee, waist * 0.55, 0.07)],
    [LEVEL.hip, waist - near(size.waistToHip, height * 0.122, 0.06)],
    [LEVEL.waist, waist],
    [HOLLOW, hollow],
    [NAPE, nape],
    [LEVEL.crown, height],
  ];
}

export function bodyOf(size: Size): Body {
  const { height: heightCm, bust: bustCm, waist: waistCm, hip: hipsCm, heelHeight: heelCm = 0 } = size;
  const heights = heightKnots(size);
  const [waist, hips] = [waistCm + EASE_CM.waist, hipsCm + EASE_CM.hips];
  const girths: Knot[] = [
    [0, hips * 0.7],
    [LEVEL.knee, size.kneesTogether ? size.kneesTogether + EASE_CM.legs : hips * 0.76],
    [0.68, size.thighsTogether ? size.thighsTogether * 0.9 + EASE_CM.legs : hips * 0.9],
    [0.82, hips * 0.985],
    [LEVEL.hip, hips],
    [0.96, hips * 0.9 + waist * 0.1],
    [1.02, size.highHip ? size.highHip + EASE_CM.hips * 0.75 : hips * 0.62 + waist * 0.38],
    [1.07, hips * 0.24 + waist * 0.76],
    [LEVEL.waist, waist],
    [LEVEL.underbust, (size.underbust ?? bustCm * 0.6 + waistCm * 0.34) + EASE_CM.waist],
    [LEVEL.bust, bustCm + EASE_CM.bust],
  ];
  return {
    // Heels lift her, and leave the floor where it was.
    heightAt: (level) => between(heights, level) + heelCm * Math.min(level / LEVEL.ankle, 1),
    girthAt: (level) => between(girths, level),
    halfWidth: (girthCm, level) => girthCm / (2 * Math.PI) + between(OVALNESS, level),
    shoulder: (size.shoulderWidth ?? heightCm * 0.11 + bustCm * 0.215) / 2,
    armLength: size.armLength ?? heightCm * 0.345,
    upperArm: size.upperArm ?? bustCm * 0.31,
    hollowToHem: size.hollowToHem,
  };
}

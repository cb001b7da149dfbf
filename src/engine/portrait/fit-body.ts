import { LEVEL, type Shape, STANDARD_SHAPE } from '../body/shape.ts';
import type { Stance } from '../body/stance.ts';
import { clamp, mix } from '../math/scalar.ts';
import { between2, distance2, type Vec2 } from '../math/vector.ts';
import type { Anatomy } from './anatomy.ts';
import type { Classes } from './classify.ts';
import type { CloseUp } from './close-up.ts';
import { type FittedArm, fitArm } from './fit-arm.ts';
import { type Measures, measureHer, type Span } from './measure.ts';

export interface BodyFit {
  shape: Shape;
  stance: Stance;
  arms: FittedArm[];
  hasLooseClothes: boolean;
}

/** The pose model marks a shoulder a little above the centre of its joint. */
const SHOULDER_DROP = 0.024;
/** A body turned aside looks narrower than it is, and her gown is drawn square to the camera. */
const LEAST_SHOULDER = 0.142;
/** What a coat may add to each shoulder. */
const MOST_PADDING = 0.014;

function stanceOf(
  anatomy: Anatomy,
  { shape, waist, hip, looseness }: Measures,
  arms: readonly FittedArm[],
): Stance {
  const { shoulders, hips, ankles, face, head } = anatomy;
  const [left, right] = anatomy.arms;
  const trust = 1 - looseness;
  const hipRise = clamp(hips[1] - LEVEL.hip, -0.07, 0.07);
  const waistRise = mix(hipRise / 2, waist.y - LEVEL.waist, 0.4 * trust);
  const centreAt = (level: number, { offCentre }: Span, share: number): Vec2 => [
    level,
    mix(hips[0], shoulders[0], (level - LEVEL.hip) / (LEVEL.shoulder - LEVEL.hip)) +
      clamp(offCentre, -0.035, 0.035) * share * trust,
  ];
  const neckX = mix(head[0], face.chin[0], 0.35);
  return {
    levels: [
      [0, 0],
      [LEVEL.hip, LEVEL.hip + hipRise],
      [LEVEL.waist, LEVEL.waist + waistRise],
      [LEVEL.shoulder, LEVEL.shoulder],
      [2, 2],
    ],
    sway: [
      [0, mix(hips[0], ankles[0], 0.6)],
      centreAt(LEVEL.hip, hip, 0.4),
      centreAt(LEVEL.waist, waist, 0.7),
      [LEVEL.shoulder, shoulders[0]],
      [1.53, mix(shoulders[0], neckX, 0.8)],
    ],
    shoulderTilt: clamp((left.shoulder[1] - right.shoulder[1]) / (shape.shoulder * 2), -0.35, 0.35),
    head: {
      centre: between2(face.centre, [head[0], face.centre[1]], 0.4),
      scale: clamp(distance2(face.centre, face.chin) / 0.079, 0.9, 1.35),
      isDrawn: false,
    },
    neckTop: [neckX, face.chin[1] + 0.04, -0.004],
    neckRadius: clamp(face.width * 0.385, 0.038, 0.065),
    arms: anatomy.arms.map(({ side }, index) => ({
      side,
      stations: arms[index].stations,

      hasDrawnHand: false,
    })),
  };
}

export function fitBody(closeUp: CloseUp, classes: Classes): BodyFit {
  const { sheet, anatomy } = closeUp;
  const skinAt = (x: number, y: number): number => sheet.read(classes.skin, x, y);
  const seen = distance2(anatomy.arms[0].shoulder, anatomy.arms[1].shoulder) / 2;
  const fitArms = (shoulder: number, thickness: number): FittedArm[] =>
    anatomy.arms.map((arm) => {
      const [x, y] = arm.shoulder;
      return fitArm(arm, [x + arm.side * (shoulder - seen - 0.005), y - SHOULDER_DROP], thickness, skinAt);
    });
  // Her arms bound the measuring, and the measures then say how thick a covered arm should be.
  const measure = (shoulder: number): Measures =>
    measureHer(closeUp, shoulder, fitArms(shoulder, shoulder / STANDARD_SHAPE.shoulder));

  const first = measure(clamp(seen, LEAST_SHOULDER, 0.26));
  const padding = first.isBulky
    ? clamp((first.shape.shoulder - STANDARD_SHAPE.shoulder) / 2, 0, MOST_PADDING)
    : 0;
  const measures = padding > 0 ? { ...measure(first.shape.shoulder - padding), isBulky: true } : first;
  const arms = fitArms(measures.shape.shoulder, measures.shape.limbs);
  return {
    shape: measures.shape,
    stance: stanceOf(anatomy, measures, arms),
    arms,
    hasLooseClothes: measures.looseness > 0.5 || measures.isBulky,
  };
}

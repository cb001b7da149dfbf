import { ARM_RADIUS } from '../body/limb.ts';
import { LEVEL, limbsFor, type Shape, STANDARD_SHAPE } from '../body/shape.ts';
import type { Stance } from '../body/stance.ts';
import { curveThrough } from '../math/curve.ts';
import { clamp, mean, mix, quantile, ramp } from '../math/scalar.ts';
import { distance2, distanceToSegment, type Vec2 } from '../math/vector.ts';
import type { Classes, CloseUp } from './classify.ts';
import { type FittedArm, fitArm } from './fit-arm.ts';

export interface BodyFit {
  shape: Shape;
  stance: Stance;
  arms: FittedArm[];
}

interface Span {
  half: number;
  middle: number;
}

/** How much clothes that fit add to each side of her. */
const CLOTHES = 0.004;

function isOnArm(arms: readonly FittedArm[], x: number, y: number): boolean {
  return arms.some(({ stations }) =>
    stations.some(({ centre, radius }, index) => {
      const next = stations[index + 1]?.centre ?? centre;
      return index > 1 && distanceToSegment(x, y, [centre[0], centre[1]], [next[0], next[1]]) < radius;
    }),
  );
}

/** Her outline's width at a height, stopping at her arms. */
function spanAt(
  { sheet, figure }: CloseUp,
  arms: readonly FittedArm[],
  centre: number,
  y: number,
  least: number,
): Span {
  const [low, high] = [-1, 1].map((side) => {
    let reach = 0.03;
    const isBody = (x: number): boolean =>
      sheet.read(figure, x, y) > 0.5 && (reach < least || !isOnArm(arms, x, y));
    while (reach < 0.36 && isBody(centre + side * reach)) reach += 0.002;
    return centre + side * reach;
  });
  return { half: (high - low) / 2 - CLOTHES, middle: (high + low) / 2 };
}

function narrowest(spans: readonly Span[]): Span {
  return spans.toSorted((a, b) => a.half - b.half)[1];
}

/** What her shoulders, and her arms where they are bare, say about her build. */
function expectedShape(shoulder: number, arms: readonly FittedArm[]): Shape {
  const bareGirths = arms.flatMap(({ stations, bare }) =>
    stations.filter((_, index) => bare[index] > 0.7).map(({ along, radius }) => radius / ARM_RADIUS(along)),
  );
  const frame = shoulder / STANDARD_SHAPE.shoulder;
  const build = bareGirths.length > 5 ? mix(frame, quantile(bareGirths, 0.5), 0.4) : frame;
  const { bust, waist, hip } = STANDARD_SHAPE;
  return {
    ...STANDARD_SHAPE,
    shoulder,
    bust: bust * build,
    waist: waist * build ** 1.3,
    hip: hip * build,
    limbs: build,
  };
}

export function fitBody(closeUp: CloseUp, classes: Classes): BodyFit {
  const { sheet, anatomy } = closeUp;
  const { shoulders, hips, ankles, face, head } = anatomy;
  const [left, right] = anatomy.arms;
  const shoulder = clamp(distance2(left.shoulder, right.shoulder) / 2, 0.125, 0.26);
  const skinAt = (x: number, y: number): number => sheet.read(classes.skin, x, y);
  const fitArms = (thickness: number): FittedArm[] =>
    anatomy.arms.map((arm) => fitArm(arm, [arm.shoulder[0], arm.shoulder[1] - 0.012], thickness, skinAt));

  const hipRise = clamp(hips[1] - LEVEL.hip, -0.07, 0.07);
  const levels: Vec2[] = [
    [0, 0],
    [LEVEL.hip, LEVEL.hip + hipRise],
    [LEVEL.bust, LEVEL.bust + hipRise * 0.15],
    [LEVEL.shoulder, LEVEL.shoulder],
    [2, 2],
  ];
  const heightOf = curveThrough(levels);
  const spine = (level: number): number =>
    mix(hips[0], shoulders[0], clamp((level - LEVEL.hip) / (LEVEL.shoulder - LEVEL.hip)));

  const roughArms = fitArms(shoulder / STANDARD_SHAPE.shoulder);
  const expected = expectedShape(shoulder, roughArms);
  const measure = (around: readonly number[], least: number): Span =>
    narrowest(around.map((level) => spanAt(closeUp, roughArms, spine(level), heightOf(level), least * 0.8)));
  const bust = measure([1.21, 1.23, 1.25], expected.bust);
  const waist = measure([1.08, 1.1, 1.12, 1.14, 1.16], expected.waist);
  const hip = measure([0.88, 0.9, 0.92], expected.hip);

  // Sleeves and no waist at all mean loose clothes: their outline says only how wide she is at most.
  const upperArmsBare = mean(roughArms.flatMap(({ bare }) => bare.slice(3, 7)));
  const looseness = (1 - upperArmsBare) * ramp(1.12, 1.3, waist.half / expected.waist);
  const settle = (measured: number, likely: number, most: number): number =>
    mix(
      clamp(measured, likely * 0.92, likely * most),
      mix(likely, clamp(measured, likely, likely * most), 0.2),
      looseness,
    );
  const widths = {
    bust: settle(bust.half + 0.006, expected.bust, 1.3),
    waist: settle(waist.half, expected.waist, 1.6),
  };
  // A full skirt hides her hips, so they are held to what her waist allows.
  const hipHalf = clamp(
    settle(hip.half, expected.hip, 1.5),
    widths.waist * 1.08,
    Math.max(widths.waist + 0.062, expected.hip),
  );
  const shape: Shape = {
    ...expected,
    ...widths,
    bust: Math.max(widths.bust, widths.waist * 1.02),
    hip: hipHalf,
    limbs: mix(limbsFor(widths), expected.limbs, 0.5),
  };

  const arms = fitArms(shape.limbs);
  const nudged = (level: number, { middle }: Span, share: number): Vec2 => [
    level,
    spine(level) + clamp(middle - spine(level), -0.03, 0.03) * share * (1 - looseness),
  ];
  const neckX = mix(head[0], face.chin[0], 0.35);
  const stance: Stance = {
    levels,
    sway: [
      [0, mix(hips[0], ankles[0], 0.6)],
      nudged(LEVEL.hip, hip, 0.4),
      nudged(LEVEL.waist, waist, 0.9),
      [LEVEL.shoulder, shoulders[0]],
      [1.53, mix(shoulders[0], neckX, 0.8)],
    ],
    shoulderTilt: clamp((left.shoulder[1] - right.shoulder[1]) / (shoulder * 2), -0.35, 0.35),
    neckTop: [neckX, face.chin[1] + 0.04, -0.004],
    neckRadius: clamp(face.width * 0.385, 0.038, 0.065),
    arms: anatomy.arms.map(({ side, isBehindHer }, index) => ({
      side,
      stations: arms[index].stations,
      isInFront: !isBehindHer,
      hasDrawnHand: false,
    })),
  };
  return { shape, stance, arms };
}

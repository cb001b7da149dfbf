import { ARM_RADIUS } from '../body/limb.ts';
import { limbsFor, type Shape, STANDARD_SHAPE } from '../body/shape.ts';
import { clamp, mean, mix, quantile, ramp, steps } from '../math/scalar.ts';
import type { CloseUp } from './close-up.ts';
import { type FittedArm, withinArm } from './fit-arm.ts';

/** Her outline across one height. */
export interface Span {
  y: number;
  half: number;
  /** How far its middle is from the line between her shoulders and hips. */
  offCentre: number;
}

export interface Measures {
  shape: Shape;
  waist: Span;
  hip: Span;
  /** From 0 for clothes that show her shape to 1 for clothes that hide it. */
  looseness: number;
  /** Her sleeves stand well off her arms, so even her shoulders may be a coat's. */
  isBulky: boolean;
}

/** What her clothes and the mask's soft edge add to each side. The gown's own ease puts it back. */
const ALLOWANCE = 0.009;

/** The narrowest span between two heights. It stops at her arms, once it is `least` wide. */
function narrowest(
  { sheet, figure, anatomy }: CloseUp,
  arms: readonly FittedArm[],
  [from, to]: readonly number[],
  least: number,
): Span {
  const { hips, shoulders } = anatomy;
  const spans = steps(from, to, Math.round((to - from) / 0.012)).map((y) => {
    const centre = mix(hips[0], shoulders[0], clamp((y - hips[1]) / (shoulders[1] - hips[1])));
    const [low, high] = [-1, 1].map((side) => {
      let reach = 0.03;
      const isBody = (x: number): boolean =>
        sheet.read(figure, x, y) > 0.6 &&
        (reach < least || arms.every((arm) => withinArm(arm, x, y).depth < 0));
      while (reach < 0.36 && isBody(centre + side * reach)) reach += 0.002;
      return reach;
    });
    return { y, half: (low + high) / 2 - ALLOWANCE, offCentre: (high - low) / 2 };
  });
  // The very narrowest is often a fault in the mask.
  return spans.sort((a, b) => a.half - b.half)[1];
}

/** What her shoulders, and her arms where they are bare, say about her build. */
function likelyShape(shoulder: number, arms: readonly FittedArm[]): Shape {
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

/** The share of places just outside her upper arms that are still within her outline. */
function sleeveBulk({ sheet, figure, anatomy }: CloseUp, arms: readonly FittedArm[]): number {
  return mean(
    arms.flatMap(({ stations }, index) =>
      stations
        .slice(3, 9)
        .map(({ centre: [x, y], radius }) =>
          sheet.read(figure, x + anatomy.arms[index].side * (radius + 0.014), y),
        ),
    ),
  );
}

export function measureHer(closeUp: CloseUp, shoulder: number, arms: readonly FittedArm[]): Measures {
  const likely = likelyShape(shoulder, arms);
  const hipHeight = clamp(closeUp.anatomy.hips[1], 0.86, 0.97);
  const bust = narrowest(closeUp, arms, [1.23, 1.27], likely.bust * 0.8);
  const waist = narrowest(closeUp, arms, [1.07, 1.19], likely.waist * 0.8);
  const hip = narrowest(closeUp, arms, [hipHeight - 0.02, hipHeight + 0.02], likely.hip * 0.8);

  // Sleeves and no waist mean loose clothes, whose outline says only how wide she is at most.
  const upperArmsBare = mean(arms.flatMap(({ bare }) => bare.slice(3, 7)));
  const isBulky = upperArmsBare < 0.3 && sleeveBulk(closeUp, arms) > 0.5;
  const looseness = isBulky ? 1 : (1 - upperArmsBare) * ramp(1.08, 1.26, waist.half / likely.waist);
  const settle = (measured: number, expected: number, most: number): number => {
    const plausible = clamp(measured, expected * 0.92, expected * most);
    return mix(plausible, mix(expected, Math.max(plausible, expected), 0.2), looseness);
  };
  const waistHalf = settle(waist.half, likely.waist, 1.7);
  const widths = {
    waist: waistHalf,
    bust: Math.max(settle(bust.half + ALLOWANCE, likely.bust, 1.4), waistHalf * 1.04),
  };
  // A full skirt hides her hips, so they are held to what her waist allows.
  const hipHalf = clamp(
    settle(hip.half, likely.hip, 1.6),
    waistHalf * 1.08,
    Math.max(waistHalf + 0.062, likely.hip),
  );
  return {
    shape: { ...likely, ...widths, hip: hipHalf, limbs: mix(limbsFor(widths), likely.limbs, 0.5) },
    waist,
    hip,
    looseness,
    isBulky,
  };
}

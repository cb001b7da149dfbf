import { mix, ramp } from '../math/scalar.ts';
import { depthInPolygon, distance2, distanceToSegment } from '../math/vector.ts';
import { blur } from '../raster/filters.ts';
import { type Plane, planeOf } from '../raster/plane.ts';
import { type Anatomy, distanceToArmBones, distanceToHandBones } from './anatomy.ts';
import type { CloseUp } from './close-up.ts';
import { binColours, isHueOf, likeness, warmthLike } from './palette.ts';

export interface Classes {
  /** The distance inside her face's outline, and to the nearest bone of an arm and of a hand. */
  inFace: Plane;
  toArm: Plane;
  toHand: Plane;
  /** Each pixel's colour, for `likeness`. */
  bins: Uint16Array;
  /** Pixels that geometry alone vouches for. */
  sureSkin: Plane;
  sureHair: Plane;
  /** Each pixel's chance of being these, by its colour and place together. */
  skin: Plane;
  hair: Plane;
  /** Its chance of being hair if her clothes are left out of account. */
  hairLike: Plane;
}

/** A colour this rare in every class is no evidence for any of them. */
const UNSEEN = 2e-5;

function measureDistances({
  sheet,
  anatomy: { face, arms },
}: CloseUp): Pick<Classes, 'inFace' | 'toArm' | 'toHand'> {
  const isNearFace = (x: number, y: number): boolean =>
    Math.abs(x - face.centre[0]) < 0.16 && Math.abs(y - face.centre[1]) < 0.19;
  return {
    inFace: sheet.paint((_, x, y) => (isNearFace(x, y) ? depthInPolygon(x, y, face.outline) : -0.08)),
    toArm: sheet.paint((_, x, y) =>
      Math.min(distanceToArmBones(arms[0], x, y), distanceToArmBones(arms[1], x, y)),
    ),
    toHand: sheet.paint((_, x, y) =>
      Math.min(distanceToHandBones(arms[0], x, y), distanceToHandBones(arms[1], x, y)),
    ),
  };
}

function isOnCheek({ cheeks, chin }: Anatomy['face'], x: number, y: number): boolean {
  return cheeks.some((cheek) => distance2(cheek, [x, y]) < 0.016) || distance2(chin, [x, y - 0.016]) < 0.009;
}

/** Learns her skin, hair, clothes and room from where each must be, then weighs every pixel between them. */
export function classify(closeUp: CloseUp): Classes {
  const { sheet, picture, anatomy, skinFromFront } = closeUp;
  const { face, arms, shoulders, hips, head } = anatomy;
  const distances = measureDistances(closeUp);
  const [figure, inFace, toArm, toHand] = [
    closeUp.figure,
    distances.inFace,
    distances.toArm,
    distances.toHand,
  ].map(({ values }) => values);
  const bins = binColours(picture);
  const marked = (isMarked: (index: number, x: number, y: number) => boolean): Plane =>
    sheet.paint((i, x, y) => Number(isMarked(i, x, y)));

  const cheeks = skinFromFront
    ? marked(
        (i) => figure[i] > 0.6 && Math.min(toArm[i], toHand[i]) < 0.012 && isHueOf(picture, i, skinFromFront),
      )
    : marked((i, x, y) => inFace[i] > 0.008 && isOnCheek(face, x, y));
  const warm = warmthLike(picture, cheeks).values;
  const shapedArms = arms.filter(({ hasHandShape }) => hasHandShape);
  const isOnHand = (x: number, y: number): boolean =>
    shapedArms.some((arm) => distanceToHandBones(arm, x, y) < 0.004 && distance2(arm.wrist, [x, y]) > 0.035);
  const sureSkin = marked(
    (i, x, y) => cheeks.values[i] > 0 || (toHand[i] < 0.004 && warm[i] > 0.5 && isOnHand(x, y)),
  );
  const sureHair = marked(
    (i, x, y) =>
      figure[i] > 0.85 &&
      (inFace[i] < -0.014 || skinFromFront !== null) &&
      y > face.chin[1] + 0.05 &&
      Math.hypot(x - head[0], y - head[1]) < 0.17 &&
      toHand[i] > 0.04 &&
      toArm[i] > 0.06,
  );
  const sureClothes = marked(
    (i, x, y) =>
      figure[i] > 0.85 &&
      y < 1.22 &&
      toArm[i] > 0.06 &&
      toHand[i] > 0.045 &&
      distanceToSegment(x, y, shoulders, hips) < 0.2,
  );
  const nearHer = blur(closeUp.figure, sheet.pixels(0.03)).values;
  const clothes = likeness(bins, sureClothes, 8).values;
  const hair = likeness(bins, sureHair).values;
  const room = likeness(
    bins,
    marked((i) => figure[i] < 0.05 && nearHer[i] > 0.02),
  ).values;

  function weigh(skinExamples: Plane): Pick<Classes, 'skin' | 'hair' | 'hairLike'> {
    const skin = likeness(bins, skinExamples, 14).values;
    const [hairChance, hairLike] = [planeOf(sheet), planeOf(sheet)];
    const skinChance = sheet.paint((i, x, y) => {
      if (figure[i] < 0.02 && toHand[i] > 0.03 && toArm[i] > 0.07) return 0;
      const onLimb = Math.max(ramp(0.06, 0.02, toArm[i]), ramp(0.03, 0.01, toHand[i]));
      const hers = Math.max(figure[i], 0.6 * onLimb);
      const hairPlace =
        ramp(1.12, 1.36, y) * mix(0.45, 1, ramp(1.44, 1.52, y)) * ramp(0.25, 0.15, Math.abs(x - head[0]));
      const asSkin = skin[i] * warm[i] * hers * mix(1, 2.5, onLimb);
      const asHair = hair[i] * figure[i] * hairPlace * mix(1, 0.4, onLimb);
      const asClothes =
        (clothes[i] + UNSEEN) * hers * mix(0.02, 1, ramp(face.chin[1] + 0.01, face.chin[1] - 0.06, y));
      const total = asSkin + asHair + asClothes + (room[i] + UNSEEN) * (1.01 - hers) * 1.5;
      hairChance.values[i] = asHair / total;
      hairLike.values[i] = hair[i] / (hair[i] + asSkin * 0.5 + UNSEEN * 10);
      return asSkin / total;
    });
    return { skin: skinChance, hair: hairChance, hairLike };
  }

  // Arms and neck are lit unlike a face, so those that pass for skin teach a second round.
  const first = blur(weigh(sureSkin).skin, sheet.pixels(0.008)).values;
  const isThroat = (x: number, y: number): boolean =>
    Math.abs(x - face.chin[0]) < 0.025 && y < face.chin[1] && y > face.chin[1] - 0.06;
  const moreSkin = marked(
    (i, x, y) => sureSkin.values[i] > 0 || (first[i] > 0.55 && (toArm[i] < 0.02 || isThroat(x, y))),
  );
  return { ...distances, bins, sureSkin, sureHair, ...weigh(moreSkin) };
}

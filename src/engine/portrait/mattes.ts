import { mean, mix, ramp } from '../math/scalar.ts';
import { between2, distance2, distanceToSegment } from '../math/vector.ts';
import { blur, joinedTo, shrink, snapToEdges, spread } from '../raster/filters.ts';
import type { Pixels } from '../raster/pixels.ts';
import { eachChannel, type Plane, packChannels, planeOf, product, sharpened } from '../raster/plane.ts';
import { type Arm, distanceToHandBones, palmOf } from './anatomy.ts';
import type { Classes, CloseUp } from './classify.ts';
import { withinArm } from './fit-arm.ts';
import type { BodyFit } from './fit-body.ts';

/** Her face, and her hair or headscarf wherever it falls. */
export function headMatte({ sheet, picture, figure, anatomy }: CloseUp, classes: Classes): Plane {
  const { face, head } = anatomy;
  const hair = blur(classes.hair, sheet.pixels(0.003)).values;
  const rough = sheet.paint((i, x, y) => {
    const aboveJaw =
      ramp(face.chin[1] + 0.015, face.chin[1] + 0.045, y) *
      ramp(0.26, 0.22, Math.hypot(x - head[0], y - head[1]));
    const clearOfArms = ramp(0.05, 0.07, classes.toArm.values[i]);
    return Math.max(
      ramp(-0.004, 0.001, classes.inFace.values[i]),
      ramp(0.3, 0.7, figure.values[i]) * Math.max(aboveJaw * clearOfArms, ramp(0.4, 0.65, hair[i])),
    );
  });
  const joined = joinedTo(rough, sharpened(classes.inFace, 0, 0.01), sheet.pixels(0.006));
  const snapped = snapToEdges(joined, picture, sheet.pixels(0.006)).values;
  return sheet.paint((i) =>
    Math.max(ramp(-0.004, 0.001, classes.inFace.values[i]), ramp(0.2, 0.85, snapped[i])),
  );
}

/** Whether her hand can be seen, rather than being in a pocket, a glove or a long sleeve. */
export function showsHand({ sheet }: CloseUp, classes: Classes, arm: Arm): boolean {
  if (arm.hasHandShape || arm.isImagined) return arm.hasHandShape;
  const [[[fromX, fromY], [toX, toY]]] = arm.bones;
  return (
    mean(
      [0.2, 0.35, 0.5, 0.65].map((share) =>
        sheet.read(classes.skin, mix(fromX, toX, share), mix(fromY, toY, share)),
      ),
    ) > 0.45
  );
}

export function handMatte({ sheet, picture }: CloseUp, classes: Classes, arms: readonly Arm[]): Plane {
  const skin = blur(classes.skin, 1, 1).values;
  const rough = sheet.paint((i, x, y) => {
    if (classes.toHand.values[i] > 0.06) return 0;
    let matte = 0;
    for (const arm of arms) {
      const distance = distanceToHandBones(arm, x, y);
      const palm = ramp(0.1, 0.05, Math.hypot(x - arm.wrist[0], y - arm.wrist[1]));
      const reach = arm.hasHandShape ? mix(0.017, 0.03, palm) : 0.05;
      const core = arm.hasHandShape ? 0.5 * ramp(0.009, 0.003, distance) : 0;
      // A watch or a cuff mustn't cut the hand off the arm.
      const wrist = ramp(
        0.023,
        0.019,
        distanceToSegment(x, y, arm.wrist, between2(arm.wrist, palmOf(arm), 0.45)),
      );
      matte = Math.max(matte, wrist, ramp(reach, reach - 0.007, distance) * ramp(0.3, 0.62, skin[i] + core));
    }
    return matte;
  });
  const joined = joinedTo(
    rough,
    planeOf(rough, (i) => Number(classes.toHand.values[i] < 0.006 && rough.values[i] > 0.8)),
    2,
  );
  return sharpened(snapToEdges(blur(joined, 1), picture, 2, 0.01), 0.4, 0.8);
}

export interface SkinLayers {
  realSkin: Pixels;
  skinTone: Pixels;
  /** Her arms where they pass in front of the gown. */
  forearms: Plane;
  /** The skin of hers that is used. */
  used: Plane;
}

/** Her own skin on her arms, throat and chest, spread outwards so that painted skin meets it with no seam. */
export function skinLayers(
  closeUp: CloseUp,
  classes: Classes,
  fit: BodyFit,
  head: Plane,
  hands: Plane,
): SkinLayers {
  const { sheet, picture, anatomy } = closeUp;
  const { chin } = anatomy.face;
  const skin = blur(classes.skin, sheet.pixels(0.003)).values;
  const forearms = planeOf(sheet);
  const onArms = sheet.paint((i, x, y) => {
    if (classes.toArm.values[i] > 0.1) return 0;
    let matte = 0;
    for (const arm of fit.arms) {
      const { depth, bare, along } = withinArm(arm, x, y);
      forearms.values[i] = Math.max(forearms.values[i], ramp(-0.002, 0.002, depth) * ramp(0.3, 0.9, along));
      matte = Math.max(matte, ramp(0.001, 0.005, depth) * bare * ramp(0.35, 0.7, skin[i]));
    }
    return matte;
  });
  const onChest = sheet.paint(
    (i, x, y) =>
      ramp(0.55, 0.85, skin[i]) *
      ramp(1.3, 1.35, y) *
      (1 - head.values[i]) *
      ramp(0.2, 0.15, Math.abs(x - anatomy.shoulders[0])),
  );
  const throat = sheet.paint(
    (i, x, y) =>
      onChest.values[i] * Number(Math.abs(x - chin[0]) < 0.03 && y < chin[1] && y > chin[1] - 0.05),
  );
  const chest = joinedTo(onChest, throat, sheet.pixels(0.008)).values;

  const bareSkin = shrink(
    sheet.paint((i) => Math.max(onArms.values[i], chest[i], hands.values[i] * skin[i])),
    sheet.pixels(0.003),
  );
  const handCores = shrink(hands, 2).values;
  const toWrist = (x: number, y: number): number =>
    Math.min(...anatomy.arms.map(({ wrist }) => distance2(wrist, [x, y])));
  const used = sheet.paint((i, x, y) =>
    Math.max(
      bareSkin.values[i] * (1 - head.values[i]),
      handCores[i] && handCores[i] * Math.max(ramp(0.1, 0.4, skin[i]), ramp(0.045, 0.07, toWrist(x, y))),
    ),
  );
  const nearby = blur(used, sheet.pixels(0.02)).values;
  const weight = sheet.paint((i) => Math.max(ramp(0.03, 0.5, nearby[i]), used.values[i], hands.values[i]));

  const known = sheet.paint((i) => Math.max(used.values[i], classes.sureSkin.values[i]));
  const knownNearby = blur(known, sheet.pixels(0.02));
  const toneKnown = sharpened(knownNearby, 0.1, 0.4);
  const tone = eachChannel((channel) => {
    const sums = blur(product(picture[channel], known), sheet.pixels(0.02)).values;
    return spread(
      planeOf(sheet, (i) => sums[i] / (knownNearby.values[i] + 1e-4)),
      toneKnown,
    );
  });
  return {
    realSkin: packChannels(...eachChannel((channel) => spread(picture[channel], used)), weight),
    skinTone: packChannels(...tone, sharpened(classes.inFace, -0.001, 0.004)),
    forearms,
    used,
  };
}

/** A mask's soft shadow, thrown down and away from the light. */
export function shadowOf({ sheet }: CloseUp, mask: Plane, lightSide: number, distance: number): Plane {
  const soft = blur(mask, sheet.pixels(distance * 0.7));
  return sheet.paint((_, x, y) => sheet.read(soft, x + lightSide * distance * 0.6, y + distance));
}

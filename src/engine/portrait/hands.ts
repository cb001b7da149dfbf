import { mean, mix, ramp } from '../math/scalar.ts';
import { between2, distance2, distanceToSegment } from '../math/vector.ts';
import { blur, joinedTo, snapToEdges } from '../raster/filters.ts';
import { type Plane, planeOf, sharpened } from '../raster/plane.ts';
import { type Arm, distanceToHandBones, palmOf } from './anatomy.ts';
import type { Classes } from './classify.ts';
import type { CloseUp } from './close-up.ts';
import type { FittedArm } from './fit-arm.ts';
import { likeness } from './palette.ts';

export interface Hands {
  matte: Plane;
  /** The part of that whose colour is her own, and not a cuff's or a watch's. */
  bare: Plane;
}

/** Whether her hand can be seen, rather than being in a pocket, a glove or a long sleeve. */
export function showsHand({ sheet, brushed }: CloseUp, classes: Classes, arm: Arm): boolean {
  if (arm.isImagined || sheet.read(brushed, ...palmOf(arm)) > 0.5) return false;
  const alongBones = arm.bones.flatMap(([from, to]) =>
    [0.3, 0.5, 0.7].map((share) => sheet.read(classes.skin, ...between2(from, to, share))),
  );
  return mean(alongBones) > (arm.hasHandShape ? 0.4 : 0.8);
}

/** The chance that each pixel near a hand is part of it, from the colours on its bones and those just round it. */
function handChance(
  { sheet }: CloseUp,
  classes: Classes,
  arm: Arm,
  isSleeved: boolean,
  toBones: Float32Array,
): Plane {
  const skin = classes.skin.values;
  const palm = palmOf(arm);
  const inside = sheet.paint((i, x, y) =>
    toBones[i] < 0.007 && distance2(arm.wrist, [x, y]) > 0.03 ? ramp(0.2, 0.6, skin[i]) : 0,
  );
  const outside = sheet.paint((i, x, y) => {
    if (toBones[i] < 0.018 || toBones[i] > 0.06 || distance2(palm, [x, y]) < 0.04) return 0;
    return classes.toArm.values[i] < 0.035 ? Number(isSleeved) : 1 - 0.7 * skin[i];
  });
  const [hers, other] = [likeness(classes.bins, inside, 8).values, likeness(classes.bins, outside, 3).values];
  return planeOf(sheet, (i) =>
    toBones[i] > 0.06 ? 0 : mix(hers[i] / (hers[i] + other[i] + 1e-5), skin[i], 0.4),
  );
}

export function findHands(closeUp: CloseUp, classes: Classes, arms: readonly [Arm, FittedArm][]): Hands {
  const { sheet, picture, brushed } = closeUp;
  const [rough, bare] = [planeOf(sheet), planeOf(sheet)];
  for (const [arm, fitted] of arms) {
    const toBones = sheet.paint((i, x, y) =>
      classes.toHand.values[i] > 0.06 ? 1 : distanceToHandBones(arm, x, y),
    ).values;
    const isSleeved = mean(fitted.bare.slice(-5, -1)) < 0.5;
    const chance = blur(handChance(closeUp, classes, arm, isSleeved, toBones), 1, 1).values;
    // Against a print in her own colours, only the bones can say where a finger ends.
    const around = chance.filter(
      (_, i) => toBones[i] > 0.02 && toBones[i] < 0.04 && classes.toArm.values[i] > 0.05,
    );
    const fingerReach = mix(0.015, 0.0115, ramp(0.08, 0.2, mean([0, ...around])));
    const heel = between2(arm.wrist, palmOf(arm), 0.5);
    const { centre, radius } = fitted.stations[fitted.stations.length - 1];
    sheet.each((i, x, y) => {
      if (toBones[i] > 0.06) return;
      const fromWrist = distance2(arm.wrist, [x, y]);
      const reach = arm.hasHandShape ? mix(fingerReach, 0.027, ramp(0.1, 0.05, fromWrist)) : 0.045;
      const core = arm.hasHandShape ? 0.5 * ramp(0.008, 0.003, toBones[i]) : 0;
      const own =
        ramp(reach, reach - 0.006, toBones[i]) * ramp(0.35, 0.65, chance[i] + core) * (1 - brushed.values[i]);
      // Nothing of the hand lies back up the arm, where a cuff or a watch would be.
      const pastWrist = ramp(
        0.008,
        -0.008,
        distance2(heel, [x, y]) - distance2(between2(heel, arm.wrist, 2), [x, y]),
      );
      const joint = ramp(radius + 0.002, radius - 0.002, distanceToSegment(x, y, centre, heel));
      rough.values[i] = Math.max(rough.values[i], own * pastWrist, joint);
      const isClear = Math.max(
        ramp(0.55, 0.8, chance[i]) * (isSleeved ? ramp(0.025, 0.04, fromWrist) : 1),
        ramp(0.05, 0.07, fromWrist) * ramp(0.3, 0.5, chance[i]),
      );
      bare.values[i] = Math.max(bare.values[i], own * pastWrist * isClear);
    });
  }
  const seeds = planeOf(sheet, (i) => Number(classes.toHand.values[i] < 0.006 && rough.values[i] > 0.8));
  const matte = sharpened(snapToEdges(blur(joinedTo(rough, seeds, 1), 1), picture, 2, 0.02), 0.45, 0.8);
  return { matte, bare };
}

import { mean, mix, ramp } from '../math/scalar.ts';
import { between2, distanceToSegment } from '../math/vector.ts';
import { blur, joinedTo, snapToEdges } from '../raster/filters.ts';
import { type Plane, planeOf, sharpened } from '../raster/plane.ts';
import { type Arm, distanceToHandBones, palmOf } from './anatomy.ts';
import type { Classes } from './classify.ts';
import type { CloseUp } from './close-up.ts';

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

import { ramp } from '../math/scalar.ts';
import { depthInPolygon, type Vec2 } from '../math/vector.ts';
import { blur, grow, shrink } from '../raster/filters.ts';
import { type Plane, sharpened } from '../raster/plane.ts';
import type { Mask } from '../vision/region.ts';
import type { Classes, CloseUp } from './classify.ts';
import type { Sheet } from './sheet.ts';

export interface EraseMasks {
  her: Plane;
  /** What stays as photographed: her head, with the room that shows through her hair. */
  keep: Plane;
  hair: Plane;
  /** Where her old shoulders hid hair, which a lower shoulder line would show as a gap. */
  hairBehind: Plane;
}

function untouched({ sheet, figure, anatomy }: CloseUp, classes: Classes, head: Plane): Plane {
  const nearHead = grow(head, sheet.pixels(0.035)).values;
  const { chin } = anatomy.face;
  const clothes = sheet.paint((i, x, y) => {
    const isNeck = classes.skin.values[i] > 0.3 && y > chin[1] - 0.05 && Math.abs(x - chin[0]) < 0.08;
    return Number(
      figure.values[i] > 0.5 &&
        head.values[i] < 0.3 &&
        !isNeck &&
        (y < 1.5 || classes.toArm.values[i] < 0.08),
    );
  });
  const nearClothes = blur(clothes, sheet.pixels(0.007)).values;
  return sheet.paint((i) => Math.max(head.values[i], nearHead[i] * ramp(0.16, 0.02, nearClothes[i])));
}

/** The masks for taking her out of the room, on the `wide` sheet. */
export function eraseMasks(
  closeUp: CloseUp,
  classes: Classes,
  { head, limbs }: Record<'head' | 'limbs', Plane>,
  wide: Sheet,
  outline: Mask,
): EraseMasks {
  const { sheet, anatomy } = closeUp;
  const widened = (plane: Plane): Plane => wide.paint((_, x, y) => sheet.read(plane, x, y));
  const traced = wide.trace(outline).values;
  // The pose mask misses sleeves and loose hair in the crook of an arm.
  const armpits = anatomy.arms.map(({ shoulder, elbow }): Vec2[] => [
    shoulder,
    elbow,
    [anatomy.hips[0], Math.min(elbow[1], 1.2)],
  ]);
  const her = wide.paint((i, x, y) => {
    const isInArmpit = y > 1 && y < 1.45 && armpits.some((corners) => depthInPolygon(x, y, corners) > 0);
    return Math.max(
      ramp(0.12, 0.45, traced[i]),
      Number(isInArmpit),
      sheet.read(limbs, x, y),
      sheet.read(head, x, y),
    );
  });

  const hair = shrink(
    sheet.paint((i) => head.values[i] * ramp(-0.005, -0.02, classes.inFace.values[i])),
    sheet.pixels(0.004),
  );
  const hairAbove = (x: number, y: number): number =>
    Math.max(
      ...[0, 0.012, 0.024, 0.036].map((rise) =>
        sheet.read(hair, x + Math.sign(x - anatomy.head[0]) * rise * 0.6, y + rise),
      ),
    );
  const hairBehind = wide.paint((_, x, y) =>
    y > 1.36 && y < 1.54 ? hairAbove(x, y) * ramp(0.3, 0.7, sheet.read(closeUp.figure, x, y)) : 0,
  );
  return {
    her,
    keep: widened(untouched(closeUp, classes, head)),
    hair: widened(hair),
    hairBehind: sharpened(blur(hairBehind, 2), 0.1, 0.7),
  };
}

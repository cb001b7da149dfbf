import { LEVEL } from '../body/shape.ts';
import { bendOf } from '../body/stance.ts';
import { buildTorso } from '../body/torso.ts';
import { ramp } from '../math/scalar.ts';
import { depthInPolygon, type Vec2 } from '../math/vector.ts';
import { blur, grow } from '../raster/filters.ts';
import type { Plane } from '../raster/plane.ts';
import type { Mask } from '../vision/region.ts';
import type { Classes } from './classify.ts';
import type { CloseUp } from './close-up.ts';
import { withinArm } from './fit-arm.ts';
import type { BodyFit } from './fit-body.ts';
import type { Sheet } from './sheet.ts';

export interface EraseMasks {
  her: Plane;
  /** What stays as photographed: her head, with the room that shows through her hair. */
  keep: Plane;
  /** What a slim gown on her would still hide. */
  covered: Plane;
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
  { head, limbs, fit }: { head: Plane; limbs: Plane; fit: BodyFit },
  wide: Sheet,
  { outline, brushed }: { outline: Mask; brushed: Plane },
): EraseMasks {
  const { sheet, anatomy } = closeUp;

  const traced = wide.trace(outline).values;
  // The pose mask misses sleeves and loose hair in the crook of an arm.
  const armpits = anatomy.arms.map(({ shoulder, elbow }): Vec2[] => [
    shoulder,
    elbow,
    [anatomy.hips[0], Math.min(elbow[1], 1.2)],
  ]);
  const { left, bottom, width, height } = sheet.area;
  const her = wide.paint((i, x, y) => {
    const found = Math.max(ramp(0.12, 0.45, traced[i]), brushed.values[i]);
    if (found === 1 || x < left || x > left + width || y < bottom || y > bottom + height) return found;
    const isInArmpit = y > 1 && y < 1.45 && armpits.some((corners) => depthInPolygon(x, y, corners) > 0);
    const bulk = ramp(0.3, 0.6, sheet.read(closeUp.bulk, x, y));
    return Math.max(found, Number(isInArmpit), bulk, sheet.read(limbs, x, y), sheet.read(head, x, y));
  });

  const [bend, torso] = [bendOf(fit.stance), buildTorso(fit.shape)];
  const kept = untouched(closeUp, classes, head);
  const keep = wide.paint((i, x, y) => (y < 1.1 ? 0 : sheet.read(kept, x, y) * (1 - brushed.values[i])));
  const covered = wide.paint((i, x, y) => {
    if (her.values[i] === 0) return 0;
    const [across, level] = bend.undo(x, y);
    const isOnArm = y > 0.75 && fit.arms.some((arm) => withinArm(arm, x, y).depth > 0);
    return Number(isOnArm || Math.abs(across) < torso.halfWidth(Math.max(level, LEVEL.hip)));
  });
  return { her, keep, covered };
}

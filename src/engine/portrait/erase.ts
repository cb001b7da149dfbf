import { LEVEL } from '../body/shape.ts';
import { bendOf } from '../body/stance.ts';
import { buildTorso } from '../body/torso.ts';
import { ramp } from '../math/scalar.ts';
import { depthInPolygon, distanceToSegment, type Vec2 } from '../math/vector.ts';
import { blur, grow, joinedTo } from '../raster/filters.ts';
import { type Plane, type Planes3, planeOf } from '../raster/plane.ts';
import type { Classes } from './classify.ts';
import type { CloseUp } from './close-up.ts';
import { withinArm } from './fit-arm.ts';
import type { BodyFit } from './fit-body.ts';
import { binColours, likeness } from './palette.ts';
import type { Sheet } from './sheet.ts';

export interface EraseMasks {
  her: Plane;
  /** What stays as photographed: her head, with the room that shows through her hair. */
  keep: Plane;
  /** What her body hides in any gown. */
  covered: Plane;
  /** The area, in square scene units, that is likely her clothes but that the models missed or are unsure of. */
  doubt: number;
}

/** The whole room, coarsely. */
export interface WideShot {
  sheet: Sheet;
  picture: Planes3;
  /** The pose model's mask. */
  outline: Plane;
  brushed: Plane;
}

function untouched({ sheet, bulk, anatomy }: CloseUp, classes: Classes, head: Plane): Plane {
  const nearHead = grow(head, sheet.pixels(0.035)).values;
  const { chin } = anatomy.face;
  const clothes = sheet.paint((i, x, y) => {
    const isNeck = classes.skin.values[i] > 0.3 && y > chin[1] - 0.05 && Math.abs(x - chin[0]) < 0.08;
    const isLow = y < Math.max(1.5, chin[1] + 0.01) || classes.toArm.values[i] < 0.08;
    return Number(bulk.values[i] > 0.3 && head.values[i] < 0.3 && !isNeck && isLow);
  });
  const nearClothes = blur(clothes, sheet.pixels(0.007)).values;
  return sheet.paint((i) => Math.max(head.values[i], nearHead[i] * ramp(0.16, 0.02, nearClothes[i])));
}

/** Where the models or her joints say she is. */
function surelyHer(closeUp: CloseUp, parts: Plane, { sheet: wide, outline }: WideShot): Plane {
  const { sheet, anatomy } = closeUp;
  // The pose mask misses sleeves and loose hair in the crook of an arm, and often a foot.
  const armpits = anatomy.arms.map(({ shoulder, elbow }): Vec2[] => [
    shoulder,
    elbow,
    [anatomy.hips[0], Math.min(elbow[1], 1.2)],
  ]);
  return wide.paint((i, x, y) => {
    const found = ramp(0.12, 0.45, outline.values[i]);
    if (found === 1) return 1;
    if (y < 0.7 && anatomy.shins.some(([from, to]) => distanceToSegment(x, y, from, to) < 0.055)) return 1;
    if (!sheet.holds(x, y)) return found;
    const isInArmpit = y > 1 && y < 1.45 && armpits.some((corners) => depthInPolygon(x, y, corners) > 0);
    return Math.max(
      found,
      Number(isInArmpit),
      ramp(0.3, 0.6, sheet.read(closeUp.bulk, x, y)),
      sheet.read(parts, x, y),
    );
  });
}

/** A wide hem, a hood or a bag: joined to her, in colours that she has and the rest of the room lacks. */
function spillFrom(her: Plane, { sheet, picture }: WideShot): Plane {
  const near = blur(her, sheet.pixels(0.12)).values;
  const bins = binColours(picture);
  const hers = likeness(bins, her).values;
  const room = likeness(
    bins,
    planeOf(her, (i) => Number(near[i] < 0.01)),
  ).values;
  const likely = sheet.paint((i, _, y) =>
    Math.max(her.values[i], Number(y < 1.56 && near[i] > 0.02 && hers[i] > room[i] * 25 + 2e-5)),
  );
  const joined = joinedTo(likely, her, 2).values;
  return planeOf(her, (i) => joined[i] * (1 - her.values[i]));
}

/**
 * The pose mask cuts a full skirt down to a pair of legs, and so large a skirt passes for room in `spillFrom`. It shows
 * as an outline with the same colour on both sides, where the photo's own edge has another. Counted in pixels.
 */
function openHem(her: Plane, { sheet, picture }: WideShot): number {
  const { width } = sheet;
  const step = sheet.pixels(0.035);
  const soft = picture.map((plane) => blur(plane, 2, 1).values);
  const apart = (one: number, other: number): number =>
    Math.max(...soft.map((values) => Math.abs(values[one] - values[other])));
  let open = 0;
  sheet.each((i, x, y) => {
    const outwards = Math.sign(x);
    if (y < 0.12 || y > 0.8 || her.values[i] < 0.5 || her.values[i + outwards] >= 0.5) return;
    const [inside, outside] = [i - outwards * step, i + outwards * step];
    const edge = i - (i % width) + (outwards > 0 ? width - 1 : 0);
    if (her.values[outside] < 0.5 && apart(inside, outside) < 0.07 && apart(inside, edge) > 0.2)
      open += sheet.pixels(0.14);
  });
  return open;
}

/** The masks for taking her out of the room, on the wide shot's sheet. */
export function eraseMasks(
  closeUp: CloseUp,
  classes: Classes,
  { head, limbs, fit }: { head: Plane; limbs: Plane; fit: BodyFit },
  wide: WideShot,
): EraseMasks {
  const { sheet } = closeUp;
  const sure = surelyHer(
    closeUp,
    planeOf(sheet, (i) => Math.max(head.values[i], limbs.values[i])),
    wide,
  );
  const spill = spillFrom(sure, wide).values;
  const her = planeOf(sure, (i) => Math.max(sure.values[i], spill[i], wide.brushed.values[i]));

  const [bend, torso] = [bendOf(fit.stance), buildTorso(fit.shape)];
  const kept = untouched(closeUp, classes, head);
  const keep = wide.sheet.paint((i, x, y) =>
    sheet.holds(x, y) ? sheet.read(kept, x, y) * (1 - wide.brushed.values[i]) : 0,
  );
  let doubt = openHem(her, wide);
  const covered = wide.sheet.paint((i, x, y) => {
    if (her.values[i] === 0) return 0;
    const [across, level] = bend.undo(x, y);
    const inTrunk = level > LEVEL.knee + 0.2 ? torso.halfWidth(level) - Math.abs(across) : -1;
    const depth =
      y > 0.7 ? Math.max(inTrunk - 0.01, ...fit.arms.map((arm) => withinArm(arm, x, y).depth)) : inTrunk;
    // Cloth that hangs far from her body, as a blanket or a cloak does, is never found whole.
    const isFarOut = y > LEVEL.hip && y < LEVEL.shoulder && depth < -0.07;
    doubt += (1 - wide.brushed.values[i]) * (isFarOut ? her.values[i] : spill[i]);
    return Number(depth > 0.01);
  });
  return { her, keep, covered, doubt: doubt / wide.sheet.density ** 2 };
}

import { LEVEL } from '../body/shape.ts';
import { between2, distance2, type Vec2 } from '../math/vector.ts';
import { type Plane, planeOf, sample } from '../raster/plane.ts';
import { middleOf, trunkLength } from '../vision/person.ts';
import type { Obstacle } from './reading.ts';
import { fromPhoto, type Placement } from './sheet.ts';
import type { Model } from './sighting.ts';

export type Arm = readonly [shoulder: Vec2, elbow: Vec2, wrist: Vec2];

/** What the dress is shown on: a person, a form or a hanger. Points are on the sheet. */
export interface Stand {
  placement: Placement;
  /** The dress and whatever holds it up, in the photo's pixels. */
  mask: Plane;
  arms: Arm[];
  /** Null for a form or hanger. */
  person: { nose: Vec2; hasFace: boolean; legsShow: boolean } | null;
}

const TRUNK = LEVEL.shoulder - LEVEL.hip;
/** A usual camera's height and distance. */
export const CAMERA = { level: 1.05, distance: 4.6 };

/** The last row of the mask under her, or null if it runs out of the photo. */
function lowestRow({ width, height, values }: Plane, centre: number, reach: number): number | null {
  const [from, to] = [Math.max(centre - reach, 0) | 0, Math.min(centre + reach, width) | 0];
  for (let row = height - 1; row >= 0; row--) {
    const covered = values.subarray(row * width + from, row * width + to).filter((value) => value > 0.5);
    if (covered.length > reach * 0.1) return row > height * 0.985 ? null : row;
  }
  return null;
}

/** The floor's row under her. The front of a hem is nearer the camera than she is, and so looks lower. */
function floorRow(mask: Plane, centre: number, trunk: number): number | null {
  const lowest = lowestRow(mask, centre, trunk * 0.6);
  if (lowest === null) return null;
  const start = Math.max(Math.round(lowest - trunk * 0.2), 0) * mask.width;
  const radius = mask.values.subarray(start, start + mask.width).filter((value) => value > 0.5).length / 2;
  return lowest - (radius * CAMERA.level) / CAMERA.distance;
}

/** The cut-out takes in veils and bystanders, so it is trusted only where a skirt could be, and nobody else is. */
function withSkirtFrom(cutout: Plane, { pose, mask }: Model, others: readonly Model[]): Plane {
  const [hips, trunk] = [middleOf(pose, 'hip'), trunkLength(pose)];
  if (sample(cutout, ...middleOf(pose, 'knee')) < 0.5) return mask;
  return planeOf(mask, (index, x, y) => {
    const isSkirt =
      y > hips[1] &&
      Math.abs(x - hips[0]) < trunk * 0.7 + (y - hips[1]) &&
      others.every((other) => other.mask.values[index] < 0.5);
    return isSkirt ? Math.max(mask.values[index], cutout.values[index]) : mask.values[index];
  });
}

export function standOnPerson(
  model: Model,
  others: readonly Model[],
  cutout: Plane | null,
): Stand | Obstacle {
  const { pose } = model;
  const mask = cutout ? withSkirtFrom(cutout, model, others) : model.mask;
  const [shoulders, hips, knees] = (['shoulder', 'hip', 'knee'] as const).map((joint) =>
    middleOf(pose, joint),
  );
  const trunk = trunkLength(pose);
  if (between2(hips, knees, 0.25)[1] > mask.height) return 'dress-too-close';
  const thighDrop = Math.max(pose.left.knee.at[1], pose.right.knee.at[1]) - hips[1];
  if (thighDrop < trunk * 0.45 || hips[1] - shoulders[1] < trunk * 0.85) return 'dress-not-upright';

  // Under a full skirt the pose model puts her hips too high, so the floor is the better measure where it shows.
  const floor = floorRow(mask, knees[0], trunk);
  const byTrunk = trunk / TRUNK;
  const byFloor = floor === null ? 0 : distance2(shoulders, [hips[0], floor]) / LEVEL.shoulder;
  const placement = { unit: byFloor > byTrunk * 0.8 ? byFloor : byTrunk, shoulders, hipX: hips[0] };

  const sides = [pose.left, pose.right];
  const place = ({ at }: { at: Vec2 }): Vec2 => fromPhoto(placement, at);
  return {
    placement,
    mask,
    arms: sides.map(({ shoulder, elbow, wrist }) => [place(shoulder), place(elbow), place(wrist)]),
    person: {
      nose: place(pose.nose),
      hasFace: model.hasFace,
      legsShow: sides.every(({ ankle }) => ankle.seen > 0.5),
    },
  };
}

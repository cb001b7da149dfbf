import { logistic } from '../math/scalar.ts';
import type { Vec2 } from '../math/vector.ts';
import { planeOf } from '../raster/plane.ts';
import { runModel } from './models.ts';
import { type Mask, maskOver, type Region, regionFacing, toPhoto } from './region.ts';

const SIDE = 256;
const POINTS = 39;
const HEAT_SIDE = 64;

export interface Joint {
  /** In the photo's pixels. */
  at: Vec2;
  /** Pixels further from the camera than her hips. */
  depth: number;
  /** How likely it is to be in sight, from 0 to 1. */
  seen: number;
}

const SIDED_JOINTS = {
  eye: [2, 5],
  ear: [7, 8],
  mouth: [9, 10],
  shoulder: [11, 12],
  elbow: [13, 14],
  wrist: [15, 16],
  littleFinger: [17, 18],
  indexFinger: [19, 20],
  hip: [23, 24],
  knee: [25, 26],
  ankle: [27, 28],
  heel: [29, 30],
  toe: [31, 32],
} as const;

export type Side = Record<keyof typeof SIDED_JOINTS, Joint>;

export interface Pose {
  score: number;
  nose: Joint;
  /** Her own left and right. */
  left: Side;
  right: Side;
  mask: Mask;
  /** The model's own view of where it should have looked. */
  betterRegion: Region;
}

/** The centre of a joint's heat near the first guess, which is steadier than the guess. */
function refine(heat: Float32Array, point: number, u: number, v: number): Vec2 {
  const [column, row] = [Math.floor(u * HEAT_SIDE), Math.floor(v * HEAT_SIDE)];
  let [total, sumX, sumY, peak] = [0, 0, 0, 0];
  for (let y = Math.max(row - 3, 0); y < Math.min(row + 4, HEAT_SIDE); y++) {
    for (let x = Math.max(column - 3, 0); x < Math.min(column + 4, HEAT_SIDE); x++) {
      const weight = logistic(heat[(y * HEAT_SIDE + x) * POINTS + point]);
      total += weight;
      sumX += weight * x;
      sumY += weight * y;
      peak = Math.max(peak, weight);
    }
  }
  return peak < 0.5 ? [u, v] : [sumX / total / HEAT_SIDE, sumY / total / HEAT_SIDE];
}

export async function findPose(photo: ImageBitmap, region: Region, hidden?: Mask): Promise<Pose> {
  const outputs = await runModel('pose', photo, region, hidden);
  const [values, heat, logits] = [
    outputs(POINTS * 5),
    outputs(HEAT_SIDE * HEAT_SIDE * POINTS),
    outputs(SIDE * SIDE),
  ];
  const joint = (point: number): Joint => ({
    at: toPhoto(region, ...refine(heat, point, values[point * 5] / SIDE, values[point * 5 + 1] / SIDE)),
    depth: (values[point * 5 + 2] / SIDE) * region.side,
    seen: logistic(values[point * 5 + 3]),
  });
  const side = (which: 0 | 1): Side =>
    Object.fromEntries(
      Object.entries(SIDED_JOINTS).map(([name, points]) => [name, joint(points[which])]),
    ) as Side;
  return {
    score: outputs(1)[0],
    nose: joint(0),
    left: side(0),
    right: side(1),
    mask: maskOver(
      region,
      planeOf({ width: SIDE, height: SIDE }, (index) => logistic(logits[index])),
    ),
    betterRegion: regionFacing(joint(33).at, joint(34).at, 2.5),
  };
}

import { between2, distance2, type Vec2 } from '../math/vector.ts';
import { runModel } from './models.ts';
import type { Side } from './pose.ts';
import { type Region, regionFacing, toPhoto } from './region.ts';

const SIDE = 224;
const POINTS = 21;

export interface Hand {
  wrist: Vec2;
  /** Thumb to little finger, each four points from its root to its tip. */
  digits: Vec2[][];
}

/** Her hand at the end of an arm, or null where the model isn't sure of one. `unit` is pixels to a scene unit. */
export async function findHand(
  photo: ImageBitmap,
  { wrist, indexFinger, littleFinger }: Side,
  unit: number,
): Promise<Hand | null> {
  const knuckles = between2(indexFinger.at, littleFinger.at, 0.5);
  const { angle } = regionFacing(wrist.at, knuckles, 1);
  let best: { score: number; points: Vec2[] } | undefined;
  for (const side of [0.26, 0.36]) {
    const region: Region = { centre: between2(wrist.at, knuckles, 0.9), side: side * unit, angle };
    const outputs = await runModel('hand', photo, region);
    const [values, [score]] = [outputs(POINTS * 3), outputs(1)];
    const points = Array.from({ length: POINTS }, (_, index) =>
      toPhoto(region, values[index * 3] / SIDE, values[index * 3 + 1] / SIDE),
    );
    if (score > (best?.score ?? 0.6) && distance2(points[0], wrist.at) < 0.06 * unit)
      best = { score, points };
    if ((best?.score ?? 0) > 0.97) break;
  }
  if (!best) return null;
  const { points } = best;
  return { wrist: points[0], digits: [1, 5, 9, 13, 17].map((root) => points.slice(root, root + 4)) };
}

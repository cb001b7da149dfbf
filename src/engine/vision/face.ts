import { logistic } from '../math/scalar.ts';
import { between2, distance2, type Vec2 } from '../math/vector.ts';
import { runModel } from './models.ts';
import type { Pose } from './pose.ts';
import { type Region, regionFacing, toPhoto } from './region.ts';

const SIDE = 192;
const POINTS = 468;
/** Points of the face mesh: the outline clockwise from the top of the forehead, and single features. */
const OUTLINE = [10, 297, 284, 389, 454, 361, 397, 379, 400, 152, 176, 150, 172, 132, 234, 162, 54, 67];
const FEATURE = {
  forehead: 10,
  chin: 152,
  rightCheek: 205,
  leftCheek: 425,
  nose: 5,
  rightJaw: 58,
  leftJaw: 288,
};

export interface Face extends Record<keyof typeof FEATURE, Vec2> {
  score: number;
  outline: Vec2[];
}

async function meshIn(photo: ImageBitmap, region: Region): Promise<Face> {
  const outputs = await runModel('face', photo, region);
  const values = outputs(POINTS * 3);
  const point = (index: number): Vec2 =>
    toPhoto(region, values[index * 3] / SIDE, values[index * 3 + 1] / SIDE);
  const features = Object.fromEntries(Object.entries(FEATURE).map(([name, index]) => [name, point(index)]));
  return {
    ...(features as Record<keyof typeof FEATURE, Vec2>),
    score: logistic(outputs(1)[0]),
    outline: OUTLINE.map(point),
  };
}

/** The face on a pose's head. Its score is low where the model sees none there. */
export async function findFace(photo: ImageBitmap, { left, right, nose }: Pose): Promise<Face> {
  const shoulders = between2(left.shoulder.at, right.shoulder.at, 0.5);
  const eyes = between2(left.eye.at, right.eye.at, 0.5);
  const mouth = between2(left.mouth.at, right.mouth.at, 0.5);
  const centre = between2(nose.at, between2(left.ear.at, right.ear.at, 0.5), 0.3);
  const side = Math.max(distance2(left.ear.at, right.ear.at) * 1.9, distance2(eyes, shoulders) * 1.2);
  const rough = await meshIn(photo, { centre, side, angle: regionFacing(mouth, eyes, 1).angle });
  const refined = await meshIn(
    photo,
    regionFacing(between2(rough.chin, rough.forehead, 0.5), rough.forehead, 3.1),
  );
  return refined.score >= rough.score || refined.score > 0.9 ? refined : rough;
}

import { type Plane, planeOf } from '../raster/plane.ts';
import { middleOf, type Person, trunkLength } from '../vision/person.ts';
import { surveyPhoto } from '../vision/survey.ts';
import type { Model } from './sighting.ts';

const hasFace = ({ face }: Person): boolean => face.score >= 0.5;
const isUpright = ({ pose }: Person): boolean =>
  middleOf(pose, 'hip')[1] - middleOf(pose, 'shoulder')[1] >= trunkLength(pose) * 0.85;

/** Passers-by are left out: anyone under this share of the largest person's size. */
const RIVAL_SIZE = 0.68;

/** A cut longer than this share of her trunk is a hem, and not a foot. */
const LONG_CUT = 0.8;

/** How many of a mask's pixels lie just above where the model stopped looking, which it marks with NaN. */
function lengthOnEdge({ width, values }: Plane): number {
  let count = 0;
  for (let index = 0; index < values.length - width; index++) {
    if (values[index] > 0.5 && Number.isNaN(values[index + width])) count++;
  }
  return count;
}

/** The people who may be wearing the dress, largest first. */
export async function findModels(photo: ImageBitmap): Promise<Model[]> {
  const people = (await surveyPhoto(photo))
    .filter((person) => hasFace(person) || isUpright(person))
    .sort((a, b) => trunkLength(b.pose) - trunkLength(a.pose));
  return people
    .filter(({ pose }) => trunkLength(pose) >= trunkLength(people[0].pose) * RIVAL_SIZE)
    .map((person) => {
      const { pose } = person;
      const seen = planeOf(photo, (_, x, y) => pose.mask(x, y));
      const mask = planeOf(seen, (index) => seen.values[index] || 0);
      const isCutOff = lengthOnEdge(seen) > trunkLength(pose) * LONG_CUT;
      return { pose, mask, isCutOff, hasFace: hasFace(person) };
    });
}

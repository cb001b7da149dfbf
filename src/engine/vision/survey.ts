import { distance2 } from '../math/vector.ts';
import { sightPeople } from './detector.ts';
import { findFace } from './face.ts';
import { type Person, trunkLength } from './person.ts';
import { findPose } from './pose.ts';
import type { Region } from './region.ts';

const MOST_SIGHTINGS = 5;
const LEAST_POSE_SCORE = 0.6;

/** Everyone the models can make out. A sighting's score misleads (a bag can beat a bride), so each is tried. */
export async function surveyPhoto(photo: ImageBitmap): Promise<Person[]> {
  const sightings = (await sightPeople(photo)).slice(0, MOST_SIGHTINGS);
  const regions = sightings.map(({ body }) => body);
  // The detector looks for faces, so it can miss someone turned away, or in a hat.
  const middle: Region = { centre: [photo.width / 2, photo.height / 2], side: photo.height * 1.15, angle: 0 };
  if ((sightings[0]?.score ?? 0) < 0.75) regions.push(middle);

  const people: Person[] = [];
  for (const region of regions) {
    const rough = await findPose(photo, region);
    const isKnown = people.some(
      ({ pose }) => distance2(pose.nose.at, rough.nose.at) < trunkLength(pose) * 0.25,
    );
    if (rough.score < LEAST_POSE_SCORE || isKnown) continue;
    const pose = await findPose(photo, rough.betterRegion);
    if (pose.score >= LEAST_POSE_SCORE) people.push({ pose, face: await findFace(photo, pose) });
  }
  return people;
}

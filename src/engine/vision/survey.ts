import { sightPeople } from './detector.ts';
import { findFace } from './face.ts';
import { isBelievable, middleOf, type Person } from './person.ts';
import { findPose } from './pose.ts';
import type { Mask, Region } from './region.ts';

const MOST_SIGHTINGS = 5;
const MOST_LOOKS = 4;
const LEAST_POSE_SCORE = 0.6;

async function personIn(
  photo: ImageBitmap,
  region: Region,
  sighting: number,
  others: readonly Person[],
): Promise<Person | null> {
  // The pose model drifts to the clearest body in view, so those already found are hidden from it.
  const found: Mask = (x, y) => others.reduce((most, { pose }) => Math.max(most, pose.mask(x, y) || 0), 0);
  if (found(...region.centre) > 0.5) return null;
  const rough = await findPose(photo, region, found);
  if (rough.score < LEAST_POSE_SCORE) return null;
  let [pose, looked] = [rough, region];
  // A first look that cut off her feet finds a short body, and each look after it a little more of her.
  for (
    let look = 0;
    look === 0 || (look < MOST_LOOKS && pose.betterRegion.side > looked.side * 1.06);
    look++
  ) {
    looked = pose.betterRegion;
    pose = await findPose(photo, looked, found);
  }
  // The grey shape that hides someone passes for a body too.
  const isNew = found(...middleOf(pose, 'shoulder')) < 0.5 && found(...pose.nose.at) < 0.5;
  if (pose.score < LEAST_POSE_SCORE || !isNew) return null;
  const person = { pose, face: await findFace(photo, pose), sighting };
  return isBelievable(person) ? person : null;
}

/** Everyone the models can make out. A sighting's score misleads (a bag can beat a bride), so each is tried. */
export async function surveyPhoto(photo: ImageBitmap): Promise<Person[]> {
  const people: Person[] = [];
  for (const { body, score } of (await sightPeople(photo)).slice(0, MOST_SIGHTINGS)) {
    const person = await personIn(photo, body, score, people);
    if (person) people.push(person);
  }
  // The detector looks for faces, so it misses someone turned away. Look where people usually stand.
  for (const [down, side] of [
    [0.5, 1.15],
    [0.68, 0.8],
  ]) {
    if (people.length > 0) break;
    const person = await personIn(
      photo,
      { centre: [photo.width / 2, photo.height * down], side: photo.height * side, angle: 0 },
      0,
      [],
    );
    if (person) people.push(person);
  }
  return people;
}

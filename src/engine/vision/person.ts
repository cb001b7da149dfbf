import type { PhotoPoint, View } from '../../domain/picture.ts';
import { EngineError, type EngineErrorCode } from '../engine-error.ts';
import { clamp } from '../math/scalar.ts';
import { between2, distance2, type Vec2 } from '../math/vector.ts';
import type { Size } from '../raster/plane.ts';
import type { FoundPerson } from '../types.ts';
import type { Face } from './face.ts';
import type { Pose, Side } from './pose.ts';

export interface Person {
  pose: Pose;
  face: Face;
  /** How sure the detector was of a face there; 0 if she was found without it. */
  sighting: number;
}

/** Someone this large beside the largest could be the one the photo is of; smaller people are passers-by. */
const RIVAL_SIZE = 0.68;

/** As a share of the way from shoulder to ankle; about 0.4 is usual. */
const LONGEST_ARM = 0.56;

export function middleOf({ left, right }: Pose, joint: keyof Side): Vec2 {
  return between2(left[joint].at, right[joint].at, 0.5);
}

export function trunkLength(pose: Pose): number {
  return distance2(middleOf(pose, 'shoulder'), middleOf(pose, 'hip'));
}

function isUpright(pose: Pose): boolean {
  return middleOf(pose, 'hip')[1] - middleOf(pose, 'shoulder')[1] >= trunkLength(pose) * 0.85;
}

/** Given no face to go on, the pose model can see a body lying in almost anything. */
export function isBelievable({ pose, face }: Person): boolean {
  return face.score >= 0.5 || isUpright(pose);
}

function stature({ pose }: Person): number {
  return distance2(pose.nose.at, middleOf(pose, 'ankle'));
}

function isFacingAway({ pose, face, sighting }: Person): boolean {
  const isMirrored = pose.left.shoulder.at[0] < pose.right.shoulder.at[0];
  // The pose model often takes a back for a front. Hair can hide a face from the face model, but not from the detector too.
  return face.score < 0.5 && (isMirrored || sighting < 0.85);
}

/** With no face for scale, the pose model folds legs that it can't see into the frame, and her arms are then too long. */
function hasGuessedLegs(pose: Pose): boolean {
  const arm = Math.max(
    ...[pose.left, pose.right].map(({ shoulder, wrist }) => distance2(shoulder.at, wrist.at)),
  );
  return arm > distance2(middleOf(pose, 'shoulder'), middleOf(pose, 'ankle')) * LONGEST_ARM;
}

/** Why a gown can't be drawn on her, or null if it can. */
export function obstacle(
  person: Person,
  { width, height }: Size,
  view: View = 'front',
): EngineErrorCode | null {
  if (view === 'front' && isFacingAway(person)) return 'facing-away';
  if (view === 'back' && person.face.score >= 0.5) return 'not-from-behind';
  const { pose } = person;
  const { left, right } = pose;
  const trunk = trunkLength(pose);
  const hips = middleOf(pose, 'hip');
  // Long skirts hide ankles, so what counts is where they must be, not whether they are seen.
  const isOutside = ([x, y]: Vec2): boolean => x < 0 || x > width || y < 0 || y > height;
  if ([middleOf(pose, 'ankle'), middleOf(pose, 'eye'), left.shoulder.at, right.shoulder.at].some(isOutside))
    return 'cropped-body';
  const thighDrop = Math.max(left.knee.at[1], right.knee.at[1]) - hips[1];
  if (thighDrop < trunk * 0.45 || !isUpright(pose)) return 'not-standing';
  return view === 'back' && hasGuessedLegs(pose) ? 'cropped-body' : null;
}

/** The people the photo could be of, left to right. Refuses a photo in which none of them can wear a gown. */
export function subjectsAmong(people: readonly Person[], size: Size): Person[] {
  const bySize = people.toSorted((a, b) => stature(b) - stature(a));
  if (bySize.length === 0) throw new EngineError('no-person');
  const [largest] = bySize;
  // Someone whose head is no higher than her waist is in the crowd or on a poster, however tall the models guess.
  const isRival = (person: Person): boolean =>
    stature(person) >= stature(largest) * RIVAL_SIZE &&
    person.pose.nose.at[1] < middleOf(largest.pose, 'hip')[1] - trunkLength(largest.pose) * 0.3;
  const subjects = bySize.filter((person) => person === largest || isRival(person));
  const obstacles = subjects.map((person) => obstacle(person, size));
  if (obstacles[0] && !obstacles.includes(null)) throw new EngineError(obstacles[0]);
  return subjects.sort((a, b) => a.pose.nose.at[0] - b.pose.nose.at[0]);
}

export function chooseSubject(people: readonly Person[], size: Size, choice: PhotoPoint | null): Person {
  const subjects = subjectsAmong(people, size);
  if (!choice && subjects.length > 1) throw new EngineError('several-people');
  const target: Vec2 = choice ? [choice.x * size.width, choice.y * size.height] : [0, 0];
  const [chosen] = subjects.sort(
    (a, b) => distance2(a.pose.nose.at, target) - distance2(b.pose.nose.at, target),
  );
  const reason = obstacle(chosen, size);
  if (reason) throw new EngineError(reason);
  return chosen;
}

/** The largest person in a photo that is meant to show her back. */
export function chooseBack(people: readonly Person[], size: Size): Person {
  const [largest] = people.toSorted((a, b) => stature(b) - stature(a));
  const reason = largest ? obstacle(largest, size, 'back') : 'no-person';
  if (reason) throw new EngineError(reason);
  return largest;
}

export function describePerson({ pose }: Person, { width, height }: Size): FoundPerson {
  const points = [...Object.values(pose.left), ...Object.values(pose.right)].map(({ at }) => at);
  const margin = trunkLength(pose) * 0.12;
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right] = [
    clamp((Math.min(...xs) - margin) / width),
    clamp((Math.max(...xs) + margin) / width),
  ];
  const [top, bottom] = [
    clamp((Math.min(...ys) - margin * 2.5) / height),
    clamp((Math.max(...ys) + margin) / height),
  ];
  return {
    face: { x: clamp(pose.nose.at[0] / width), y: clamp(pose.nose.at[1] / height) },
    box: { left, top, width: right - left, height: bottom - top },
  };
}

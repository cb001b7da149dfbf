import { describe, expect, it } from 'vitest';
import { chooseBack, chooseSubject, isBelievable, subjectsAmong } from './person.ts';

const PHOTO = { width: 1000, height: 1500 };
/** Half-width and height of each joint, standing, in metres. */
const STANDING = {
  eye: [0.03, 1.6],
  shoulder: [0.16, 1.39],
  wrist: [0.24, 0.9],
  hip: [0.1, 0.9],
  knee: [0.08, 0.5],
  ankle: [0.06, 0.08],
};

function person({
  x = 500,
  floor = 1400,
  scale = 700,
  facing = 1,
  faceScore = 1,
  sighting = 1,
  joints = {},
} = {}) {
  const side = (sign) =>
    Object.fromEntries(
      Object.entries({ ...STANDING, ...joints }).map(([name, [across, up]]) => [
        name,
        { at: [x + sign * facing * across * scale, floor - up * scale] },
      ]),
    );
  return {
    pose: { nose: { at: [x, floor - 1.57 * scale] }, left: side(1), right: side(-1) },
    face: { score: faceScore },
    sighting,
  };
}

describe('who a photo is of', () => {
  it.each([
    ['no-person', []],
    ['facing-away', [person({ faceScore: 0.1, sighting: 0.4 })]],
    ['cropped-body', [person({ floor: 1900 })]],
    ['cropped-body', [person({ floor: 1000 })]],
    ['facing-away', [person({ facing: -1, faceScore: 0.1 })]],
    ['not-standing', [person({ joints: { knee: [0.1, 0.85], ankle: [0.1, 0.45] } })]],
    ['several-people', [person({ x: 300 }), person({ x: 700, scale: 620 })]],
  ])('refuses with %s', (code, people) => {
    expect(() => chooseSubject(people, PHOTO, null)).toThrow(expect.objectContaining({ code }));
  });

  it('doubts a faceless body that is not upright', () => {
    const lying = { joints: { shoulder: [0.16, 0.4] } };
    expect(isBelievable(person({ ...lying, faceScore: 0 }))).toBe(false);
    expect(isBelievable(person(lying))).toBe(true);
  });

  it('overlooks passers-by', () => {
    const bride = person();
    expect(subjectsAmong([person({ x: 100, floor: 800, scale: 250 }), bride], PHOTO)).toEqual([bride]);
  });

  it('takes the one she taps, and judges that one', () => {
    const [bride, friend] = [person({ x: 300 }), person({ x: 700, facing: -1, faceScore: 0 })];
    expect(chooseSubject([friend, bride], PHOTO, { x: 0.32, y: 0.2 })).toBe(bride);
    expect(() => chooseSubject([friend, bride], PHOTO, { x: 0.7, y: 0.2 })).toThrow(/from behind/);
  });
});

describe('a photo of her back', () => {
  const behind = { facing: -1, faceScore: 0.1, sighting: 0 };

  it('is of the largest person in it', () => {
    const [her, passerBy] = [person(behind), person({ ...behind, scale: 300 })];
    expect(chooseBack([passerBy, her], PHOTO)).toBe(her);
  });

  it.each([
    ['not-from-behind', person()],
    ['cropped-body', person({ ...behind, joints: { knee: [0.08, 0.65], ankle: [0.06, 0.55] } })],
  ])('is refused as %s', (code, someone) => {
    expect(() => chooseBack([someone], PHOTO)).toThrow(expect.objectContaining({ code }));
  });
});

it('does not ask her to choose between herself and a crowd no higher than her waist', () => {
  const [her, poster] = [person(), person({ x: 150, floor: 1490, scale: 480 })];
  expect(subjectsAmong([poster, her], PHOTO)).toEqual([her]);
});

import { expect, test } from 'vitest';
import { DEFAULT_FIGURE } from '../figure.ts';
import { defaultGown } from '../gown/default-gown.ts';
import { BODY_MODEL } from './body-model.ts';
import { buildOf } from './build.ts';
import { estimate } from './estimate.ts';
import { solve } from './gaussian.ts';
import { missingFor, neededFor } from './needed.ts';
import { bestKnownSize } from './size.ts';

const outline = { waist: 0.17, hip: 0.21, isLoose: false };
const from = (evidence) => estimate({ values: {}, weightKg: null, outline: null, ...evidence }, BODY_MODEL);
const width = ({ values: { waist } }) => waist.max - waist.min;

test('solves a linear system', () => {
  expect(
    solve(
      [
        [4, 2],
        [2, 3],
      ],
      [8, 8],
    ),
  ).toEqual([1, 2]);
});

test("gives the survey's average woman about the survey's averages", () => {
  const { bust, waist, hip, hollowToFloor } = from({ values: { height: 162.8 }, weightKg: 67.8 }).values;
  for (const [range, average] of [
    [bust, 94.7],
    [waist, 86.1],
    [hip, 102.1],
    [hollowToFloor, 133],
  ]) {
    expect(Math.abs(range.cm - average)).toBeLessThan(1);
  }
});

test('narrows with each thing she tells, and widens for loose clothes', () => {
  const values = { height: 168 };
  const steps = [
    from({ values, outline: { ...outline, isLoose: true } }),
    from({ values, outline }),
    from({ values, outline, weightKg: 66 }),
  ];
  expect(width(steps[0])).toBeGreaterThan(width(steps[1]) * 1.3);
  expect(width(steps[1])).toBeGreaterThan(width(steps[2]) * 1.2);
  expect(steps.map(({ confidence }) => confidence)).toEqual(['low', 'low', 'medium']);
});

test('follows a fuller figure, and is unsure of one that the survey lacks', () => {
  const full = from({ values: { height: 165 }, weightKg: 130 });
  expect(full.values.hip.cm).toBeGreaterThan(130);
  expect(full.confidence).toBe('low');
});

test('says nothing of what is confirmed, or without a photo or weight', () => {
  expect(Object.keys(from({ values: { bust: 120, hip: 125 }, outline }).values)).toEqual([
    'waist',
    'hollowToFloor',
  ]);
  expect(from({ values: { height: 168 } })).toBeNull();
});

test('her size is the tape, then the estimate, then the figure', () => {
  const values = { height: 160, bust: 107 };
  const estimated = from({ values, outline });
  expect(bestKnownSize({ values: {}, estimate: null })).toEqual({
    height: 168,
    bust: 91,
    waist: 71,
    hip: 98,
    basis: 'assumed',
  });
  expect(bestKnownSize({ values, estimate: estimated })).toMatchObject({
    bust: 107,
    hip: estimated.values.hip.cm,
    basis: 'estimated',
  });
  expect(bestKnownSize({ values: { ...values, waist: 80, hip: 99 }, estimate: estimated })).toMatchObject({
    hip: 99,
    basis: 'confirmed',
  });
});

test("a figure's unconfirmed girths grow with her confirmed ones, and never shrink", () => {
  expect(buildOf({ bust: 107 }, DEFAULT_FIGURE)).toMatchObject({ bustCm: 107, waistCm: 88, hipsCm: 114 });
  expect(buildOf({ bust: 81 }, DEFAULT_FIGURE)).toMatchObject({ bustCm: 81, waistCm: 71, hipsCm: 98 });
  expect(buildOf({ wrist: 15 }, DEFAULT_FIGURE)).toBeUndefined();
});

test('a gown needs the measurements of the parts it has', () => {
  const sleeves = { length: 'none', shape: 'fitted', sheer: false };
  const plain = {
    ...defaultGown('wedding'),
    silhouette: 'a-line',
    neckline: 'sweetheart',
    straps: 'none',
    sleeves,
  };
  const added = (parts) =>
    neededFor({ ...plain, ...parts }).filter((name) => !neededFor(plain).includes(name));
  expect(added({ silhouette: 'mermaid' })).toEqual([
    'highHip',
    'waistToHip',
    'waistToKnee',
    'thighsTogether',
    'kneesTogether',
  ]);
  expect(added({ sleeves: { ...sleeves, length: 'long' } })).toEqual(
    expect.arrayContaining(['armhole', 'wrist', 'armLength']),
  );
  expect(missingFor(plain, { heelHeight: 0 })).toEqual(
    neededFor(plain).filter((name) => name !== 'heelHeight'),
  );
});

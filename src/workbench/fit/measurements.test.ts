import { expect, test } from 'vitest';
import { judgeMeasures, textsOf } from './measurements.ts';

const judge = (texts, unit = 'cm') => judgeMeasures({ ...textsOf({}, unit), ...texts }, unit);

test('ordinary figures of any size pass without remark, and a blank is no fault', () => {
  expect(judge({ heightCm: `5'1"`, bustCm: '132', waistCm: '124,5', hipsCm: ' ' })).toEqual({
    heightCm: { cm: 154.9 },
    bustCm: { cm: 132 },
    waistCm: { cm: 124.5 },
    hipsCm: {},
  });
});

test.each([
  ['bustCm', '34', 'cm', '34 in'],
  ['hipsCm', '99', 'in', '99 cm'],
  ['heightCm', '168', 'in', '168 cm'],
  ['heightCm', '66', 'cm', '5 ft 6 in'],
  ['heightCm', '1,68', 'cm', '168 cm'],
  ['heightCm', '5.10', 'in', '5 ft 10 in'],
  ['waistCm', '900', 'cm', undefined],
])('%s of %s %s is refused, with the offer of %s', (measure, text, unit, suggestion) => {
  expect(judge({ [measure]: text }, unit)[measure]).toEqual({
    fault: expect.stringContaining('We can draw from'),
    suggestion,
  });
});

test('the limits are told in whole inches that lie within them', () => {
  expect(judge({ heightCm: `8'` }, 'in').heightCm.fault).toBe('We can draw from 4 ft 0 in to 6 ft 10 in.');
});

test('a rare figure is used, and questioned', () => {
  expect(judge({ hipsCm: '48' }).hipsCm).toEqual({
    cm: 48,
    doubt: '48 cm is unusual. Is it right?',
    suggestion: '48 in',
  });
  expect(judge({ waistCm: '140', hipsCm: '90' }).waistCm).toEqual({
    cm: 140,
    doubt: expect.stringContaining('beside your hips'),
  });
});

test('text that is no length says what to write', () => {
  expect(judge({ bustCm: '34DD' }).bustCm.fault).toContain('bra size');
  expect(judge({ waistCm: 'small' }, 'in').waistCm.fault).toBe('Write this as a length, such as 29 1/2.');
});

import { expect, it } from 'vitest';
import { colourNamed } from '../../domain/gown/colours.ts';
import { defaultGown } from '../../domain/gown/default-gown.ts';
import { DETAILS } from '../../domain/gown/details.ts';
import { alterByControl, alterByWords } from './alterations.ts';

const ours = { gown: defaultGown('wedding'), suggested: DETAILS };
const hers = ({ suggested }) => DETAILS.filter((detail) => !suggested.includes(detail));

it('makes a detail hers when she sets it, and ours again when it has to give way', () => {
  const withTrain = alterByWords(ours, 'a 2 m train');
  expect(hers(withTrain)).toEqual(['trainCm']);

  const short = alterByControl(withTrain, { choices: { hem: 'tea' } });
  expect(hers(short)).toEqual(['hem']);
  expect(short.adjustments).toEqual(['No train. A train needs a hem that reaches the floor.']);
});

it('keeps a pattern until she picks a colour', () => {
  const printed = { ...ours, gown: { ...ours.gown, pattern: 'a'.repeat(64) } };
  expect(alterByControl(printed, { choices: { hem: 'tea' } }).gown.pattern).toBe(printed.gown.pattern);
  expect(alterByControl(printed, { finish: { lining: colourNamed('red') } }).gown).toHaveProperty('pattern');
  expect(alterByControl(printed, { finish: { colour: colourNamed('red') } }).gown).not.toHaveProperty(
    'pattern',
  );
});

it("says what gave way to a headscarf's cover", () => {
  const { adjustments } = alterByControl(alterByWords(ours, 'opera gloves'), {
    choices: { headscarf: true },
  });
  expect(adjustments).toContain('Wrist gloves. Opera gloves need the arm bare to the elbow.');
});

it('gives a headscarf full cover, which she can then change', () => {
  const covered = alterByControl(ours, { choices: { headscarf: true } });
  expect(covered.gown).toMatchObject({
    headscarf: true,
    neckline: 'high',
    sleeves: { length: 'long', sheer: false },
  });
  const shorter = alterByControl(covered, { choices: { sleeveLength: 'elbow' } });
  expect(shorter.gown).toMatchObject({ headscarf: true, sleeves: { length: 'elbow' } });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGown } from '../../../tests/support/any-gown.ts';
import { optionFor } from './catalogue.ts';
import { toChoices } from './choices.ts';
import { defaultGown } from './default-gown.ts';
import { CATEGORIES, gownSchema } from './gown.ts';
import { resolveGown } from './resolve-gown.ts';

function brokenRules(gown) {
  const choices = toChoices(gown);
  const rules = Object.entries(choices).flatMap(([field, value]) => optionFor(field, value)?.rulesOut ?? []);
  return rules.filter(({ field, allows }) => !allows(choices[field])).map(({ reason }) => reason);
}

test.each(CATEGORIES)('the default %s gown is valid and needs no adjustment', (category) => {
  const gown = gownSchema.parse(defaultGown(category));
  expect(gown.category).toBe(category);
  expect(resolveGown(gown)).toEqual({ gown, adjustments: [] });
});

test('whichever of two clashing choices she has just made stands, and she is told why the other went', () => {
  const reason = 'A train needs a hem that reaches the floor.';
  const short = resolveGown(defaultGown('wedding'), { hem: 'tea' });
  expect(short).toMatchObject({
    gown: { hem: 'tea', trainCm: 0 },
    adjustments: [{ field: 'trainCm', reason }],
  });
  expect(resolveGown(short.gown, { trainCm: 90 })).toMatchObject({
    gown: { hem: 'floor', trainCm: 90 },
    adjustments: [{ field: 'hem', reason }],
  });
});

test('an option gives way to its nearest relative', () => {
  const { gown } = resolveGown(defaultGown('evening'), { silhouette: 'mermaid' });
  expect(resolveGown(gown, { hem: 'knee' }).gown.silhouette).toBe('sheath');
});

test('a trim moves when its part goes', () => {
  const gown = { ...defaultGown('wedding'), trims: [{ kind: 'lace', where: 'train', density: 0.5 }] };
  expect(resolveGown(gown, { trainCm: 0 })).toMatchObject({
    gown: { trims: [{ where: 'hem' }] },
    adjustments: [{ field: 'trims' }],
  });
});

test('any gown with any change resolves to one that keeps the change, breaks no rule and explains each difference', () => {
  const field = fc.constantFrom(...Object.keys(toChoices(defaultGown('wedding'))));
  const property = fc.property(anyGown, anyGown, field, (start, other, changed) => {
    const change = { [changed]: toChoices(other)[changed] };
    const { gown, adjustments } = resolveGown(start, change);
    const [asked, got] = [{ ...toChoices(start), ...change }, toChoices(gownSchema.parse(gown))];
    expect(got).toMatchObject(change);
    expect(brokenRules(gown)).toEqual([]);
    const differences = Object.keys(got).filter((key) => got[key] !== asked[key]);
    expect(
      adjustments
        .map((each) => each.field)
        .filter((key) => key !== 'trims')
        .sort(),
    ).toEqual(differences.sort());
    expect(resolveGown(gown)).toEqual({ gown, adjustments: [] });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

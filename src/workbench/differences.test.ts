import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGown } from '../../tests/support/any-gown.ts';
import { defaultGown } from '../domain/gown/default-gown.ts';
import { changedDetails } from '../domain/gown/details.ts';
import { compareGowns, describeChanges } from './differences.ts';

const gown = { ...defaultGown('wedding'), neckline: 'sweetheart', silhouette: 'a-line', trainCm: 0 };

test('says what changed', () => {
  expect(describeChanges(gown, gown)).toEqual([]);
  expect(describeChanges(gown, { ...gown, neckline: 'square', silhouette: 'mermaid', trainCm: 90 })).toEqual([
    'Silhouette: A-line → mermaid',
    'Neckline: sweetheart → square',
    'Train: none → chapel, 90 cm',
  ]);
});

test('tells apart two colours of one name', () => {
  const inIvory = (hex) => ({ ...gown, colour: { name: 'ivory', hex } });
  expect(describeChanges(inIvory('#fffff0'), inIvory('#f0eedd'))).toEqual([
    'Colour: ivory (#FFFFF0) → ivory (#F0EEDD)',
  ]);
});

test('lists a detail when only the last of several gowns differs', () => {
  const rows = compareGowns([gown, gown, { ...gown, neckline: 'square' }]).filter(({ differs }) => differs);
  expect(rows).toMatchObject([{ label: 'Neckline', values: ['Sweetheart', 'Sweetheart', 'Square'] }]);
});

test('misses no difference, and invents none', () => {
  fc.assert(
    fc.property(anyGown, anyGown, (one, other) => {
      const listed = compareGowns([one, other]).flatMap(({ detail, differs }) => (differs ? detail : []));
      expect(listed.sort()).toEqual(changedDetails(one, other).sort());
    }),
    { seed: 1 },
  );
});

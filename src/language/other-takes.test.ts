import { expect, test } from 'vitest';
import { changedDetails } from '../domain/gown/details.ts';
import { CATEGORIES } from '../domain/gown/gown.ts';
import { otherTakes } from './other-takes.ts';
import { readGown } from './read-gown.ts';
import { SUGGESTIONS } from './suggestions.ts';

test.each(CATEGORIES)('every %s suggestion has other takes, which keep all that it asks for', (category) => {
  for (const text of SUGGESTIONS[category]) {
    const first = readGown(text, { category });
    const takes = otherTakes(text, { category }).map(({ gown }) => gown);
    expect(new Set([first.gown, ...takes].map((gown) => JSON.stringify(gown))).size, text).toBe(3);
    for (const take of takes) {
      expect(changedDetails(first.gown, take).filter((detail) => first.asked.includes(detail))).toEqual([]);
    }
  }
});

test('no take has what she ruled out', () => {
  const takes = otherTakes('no lace, nothing poofy, no sleeves, no belt', { category: 'wedding' });
  expect(takes).toHaveLength(2);
  for (const { gown } of takes) {
    expect(JSON.stringify(gown)).not.toMatch(/"lace"|ball-gown|belt/);
    expect(gown.sleeves.length).toBe('none');
  }
});

test('words that leave nothing striking unsaid have no other take', () => {
  const text = 'red satin mermaid, V neck, long sleeves, pearls';
  expect(otherTakes(text, { category: 'evening' })).toEqual([]);
});

import { describe, expect, test } from 'vitest';
import { CATEGORIES } from '../domain/gown/gown.ts';
import { readGown } from './read-gown.ts';
import { SUGGESTIONS } from './suggestions.ts';

describe.each(CATEGORIES)('%s suggestions', (category) => {
  const readings = SUGGESTIONS[category].map((text) => ({ text, ...readGown(text, { category }) }));

  test('there are 21 to 23, and each is a different gown', () => {
    expect([21, 22, 23]).toContain(readings.length);
    expect(new Set(readings.map(({ gown }) => JSON.stringify(gown))).size).toBe(readings.length);
  });

  test('each is understood in full, and nothing in it has to give way', () => {
    expect(readings.filter(({ unknown, adjustments }) => unknown.length + adjustments.length > 0)).toEqual(
      [],
    );
  });
});

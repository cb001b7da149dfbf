import { expect, test } from 'vitest';
import { describeGown, gownTitle } from './describe-gown.ts';
import { readGown } from './read-gown.ts';

test.each([
  [
    'satin ball gown, chapel train',
    'Ivory satin ball gown',
    'A strapless ivory satin ball gown with a sweetheart neckline, a pleated skirt and a chapel train.',
  ],
  [
    'emerald velvet mermaid for a gala, boat neck, long sleeves, closed back',
    'Emerald velvet mermaid gown',
    'An emerald velvet mermaid evening gown with a bateau neckline and long sleeves.',
  ],
  [
    'cocktail shift, a belt',
    'Black crepe shift dress',
    'A knee-length black crepe shift cocktail dress with a bateau neckline, a V-back and a belt.',
  ],
])('%s', (text, title, sentence) => {
  const { gown } = readGown(text);
  expect([gownTitle(gown), describeGown(gown)]).toEqual([title, sentence]);
});

test('a colour from outside the catalogue goes by its own name', () => {
  expect(gownTitle({ ...readGown('').gown, colour: { name: 'sea-glass', hex: '#A0D6C8' } })).toBe(
    'Sea glass satin A-line gown',
  );
});

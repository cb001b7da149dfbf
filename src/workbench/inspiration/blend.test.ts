import { expect, test } from 'vitest';
import { colourNamed } from '../../domain/gown/colours.ts';
import type { Reading } from '../../engine/inspiration/reading.ts';
import { blend } from './blend.ts';

const ballGown: Reading = {
  choices: {
    silhouette: 'ball-gown',
    hem: 'floor',
    neckline: 'sweetheart',
    straps: 'none',
    skirtFabric: 'tulle',
  },
  colour: colourNamed('ivory'),
};
const sheath: Reading = {
  choices: {
    silhouette: 'sheath',
    hem: 'knee',
    neckline: 'bateau',
    sleeveLength: 'long',
    skirtFabric: 'lace',
  },
  colour: colourNamed('navy'),
};

test('one photo is followed whole', () => {
  expect(blend([sheath])).toEqual(sheath);
});

test('two unlike dresses each give something, and a bodice comes whole', () => {
  expect(blend([ballGown, sheath])).toEqual({
    choices: {
      silhouette: 'ball-gown',
      hem: 'floor',
      neckline: 'bateau',
      sleeveLength: 'long',
      skirtFabric: 'lace',
    },
    colour: ballGown.colour,
  });
});

test('what most of them share wins', () => {
  const blended = blend([ballGown, sheath, { ...sheath, colour: ballGown.colour }]);
  expect(blended).toEqual({ choices: sheath.choices, colour: ballGown.colour });
});

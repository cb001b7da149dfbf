import { expect, it } from 'vitest';
import { changedDetails } from '../../domain/gown/details.ts';
import { readGown } from '../../language/read-gown.ts';
import { borrowFromPhotos } from './borrow-from-photos.ts';

const now = {
  gown: readGown('ivory satin A-line, scoop neckline, cap sleeves, no train').gown,
  suggested: [],
  backdrop: { kind: 'scene', scene: 'garden' },
};
const photo = {
  gown: readGown('red satin mermaid, square neckline, elbow sleeves').gown,
  seen: ['silhouette', 'neckline', 'sleeveLength'],
  notes: [],
};

it.each([
  ['make it like this', ['silhouette', 'neckline', 'sleeveLength', 'colour']],
  ['copy the dress in the photo', ['silhouette', 'neckline', 'sleeveLength', 'colour']],
  ['the neckline from this photo', ['neckline']],
  ['use this colour', ['colour']],
  ['Neckline and sleeves like that one', ['neckline', 'sleeveLength']],
])('borrows what “%s” asks for', (words, details) => {
  const next = borrowFromPhotos(now, photo, words);
  expect(changedDetails(now.gown, next.gown).sort()).toEqual(details.sort());
  expect(next).toMatchObject({ prompt: words, unknownWords: [], backdrop: now.backdrop });
});

it('lets her own words overrule the photo', () => {
  expect(borrowFromPhotos(now, photo, 'like this but in navy').gown).toMatchObject({
    silhouette: 'mermaid',
    colour: { name: 'navy' },
  });
  expect(borrowFromPhotos(now, photo, 'this neckline with long sleeves').gown).toMatchObject({
    silhouette: 'a-line',
    neckline: 'square',
    sleeves: { length: 'long' },
  });
});

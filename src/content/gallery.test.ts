import { existsSync, readdirSync, statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { gownSchema } from '../domain/gown/gown.ts';
import { resolveGown } from '../domain/gown/resolve-gown.ts';
import { LOOKS, lookNamed, TAGS } from './gallery.ts';
import { GOWNS } from './gallery-gowns.ts';
import { picturePath, viewsOf, widthsOf } from './gallery-pictures.ts';
import { FILM_PATH, FILM_POSTER_PATH } from './home-film.ts';
import { BRIDE_QUESTIONS } from './home-quiz.ts';
import { STEPS, stepPicturePath } from './home-steps.ts';
import { COLLECTIONS, SPOTLIGHT_VIEWS } from './spotlights.ts';

it.each(LOOKS)(
  '$name is a Gown that can be sewn as it is, and is what its tags say',
  ({ id, category, tags }) => {
    const gown = gownSchema.parse(GOWNS[id]);
    expect(resolveGown(gown)).toEqual({ gown, adjustments: [] });
    expect(gown.category).toBe(category);
    expect(tags.includes('lace')).toBe(Object.values(gown.fabrics).includes('lace'));
    expect(tags.includes('sleeves')).toBe(!['none', 'cap'].includes(gown.sleeves.length));
    expect(tags.includes('open-back')).toBe(['v', 'low'].includes(gown.back));
  },
);

it('has sixteen different spotlights, each with a front, a back and a model', () => {
  const ids = COLLECTIONS.flatMap(({ looks }) => looks);
  expect(COLLECTIONS.map(({ looks }) => looks.length)).toEqual([8, 8]);
  expect(new Set(ids.map((id) => JSON.stringify(GOWNS[id]))).size).toBe(16);
  for (const id of ids) expect(viewsOf(id)).toEqual(expect.arrayContaining([...SPOTLIGHT_VIEWS]));
  for (const id of COLLECTIONS[0].looks) expect(lookNamed(id).category).toBe('wedding');
});

it('offers no tag without a gown, and no quiz answer without a picture', () => {
  expect(new Set(LOOKS.flatMap(({ tags }) => tags))).toEqual(new Set(Object.keys(TAGS)));
  for (const { look, view } of BRIDE_QUESTIONS.flatMap(({ answers }) => answers))
    expect(viewsOf(look)).toContain(view);
});

it('has every picture that it lists and no other, in under 8 MB with the film', () => {
  const listed = [
    ...LOOKS.flatMap(({ id }) =>
      viewsOf(id).flatMap((view) => widthsOf(view).map((width) => picturePath(id, view, width))),
    ),
    ...STEPS.map((_, index) => stepPicturePath(index)),
    FILM_POSTER_PATH,
  ];
  expect(
    readdirSync('public/images/site')
      .map((name) => `/images/site/${name}`)
      .sort(),
  ).toEqual(listed.sort());
  expect(existsSync('public/og-image.jpg')).toBe(true);
  expect(
    [...listed, FILM_PATH].reduce((bytes, path) => bytes + statSync(`public${path}`).size, 0),
  ).toBeLessThan(8e6);
});

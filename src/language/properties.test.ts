import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGown } from '../../tests/support/any-gown.ts';
import { CATALOGUE } from '../domain/gown/catalogue.ts';
import { toChoices } from '../domain/gown/choices.ts';
import { COLOUR_NAMES, COLOURS, colourNamed } from '../domain/gown/colours.ts';
import { CAPES, GLOVES, gownSchema } from '../domain/gown/gown.ts';
import { resolveGown } from '../domain/gown/resolve-gown.ts';
import { describeGown } from './describe-gown.ts';
import { lexicon } from './lexicon/lexicon.ts';
import { MAX_DESCRIPTION_LENGTH, readGown } from './read-gown.ts';

const SEEDED = { seed: 1, numRuns: 200 };

const maybe = (...values) => fc.constantFrom(undefined, ...values);
const extras = fc.record({
  lining: maybe(...COLOUR_NAMES.map(colourNamed)),
  cape: maybe(...CAPES),
  gloves: maybe(...GLOVES),
  headscarf: maybe(true),
});
const sewable = fc.tuple(anyGown, extras).map(([gown, more]) => resolveGown({ ...gown, ...more }).gown);
const grammar = fc.constantFrom(
  ',',
  '.',
  'no',
  'and',
  'the train',
  'by',
  '0 cm',
  '99999 m',
  '1/0 ft',
  'constructor',
);
const wordSalad = fc
  .array(fc.oneof(fc.constantFrom(...lexicon().terms.keys()), grammar), { maxLength: 300, size: 'large' })
  .map((words) => words.join(' '));
const anyText = fc
  .oneof(wordSalad, fc.string({ unit: 'binary', size: 'large' }))
  .map((text) => text.slice(0, MAX_DESCRIPTION_LENGTH));

test('any text, as a description or an edit, gives a valid gown that can be sewn', () => {
  const property = fc.property(anyText, fc.option(sewable, { nil: undefined, freq: 2 }), (text, start) => {
    const untouched = structuredClone(start);
    const { gown } = readGown(text, { gown: start });
    expect(resolveGown(gownSchema.parse(gown))).toEqual({ gown, adjustments: [] });
    expect(start).toEqual(untouched);
  });
  fc.assert(property, SEEDED);
});

test('a change of colour changes nothing else', () => {
  const property = fc.property(sewable, (gown) => {
    expect(readGown('in teal please', { gown }).gown).toEqual({
      ...gown,
      colour: { name: 'teal', hex: COLOURS.teal.hex },
    });
  });
  fc.assert(property, SEEDED);
});

test("a gown's sentence reads back as its cut, cloth and colour, with no word wasted", () => {
  const spoken = [
    'silhouette',
    'neckline',
    'sleeveLength',
    'sleeveShape',
    'hem',
    'bodiceFabric',
    'skirtFabric',
    'slit',
    'veilCm',
    'pockets',
    'overskirt',
  ];
  const outline = (gown) => {
    const choices = Object.entries(toChoices(gown)).filter(([field]) => spoken.includes(field));
    const trims = [...new Set(gown.trims.map(({ kind }) => kind))].sort();
    return {
      ...Object.fromEntries(choices),
      trims,
      colour: gown.colour,
      extras: [gown.lining, gown.cape, gown.gloves, gown.headscarf],
    };
  };
  const property = fc.property(sewable, (gown) => {
    const sentence = describeGown(gown);
    const reading = readGown(sentence, { category: gown.category });
    expect(outline(reading.gown), sentence).toEqual(outline(gown));
    expect(reading.unknown, sentence).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test.each([
  'silhouette',
  'neckline',
  'sleeveLength',
  'sleeveShape',
  'straps',
  'waist',
  'back',
  'closure',
  'hem',
  'treatment',
])('every synonym for a %s chooses it', (field) => {
  for (const [value, { synonyms }] of Object.entries(CATALOGUE[field])) {
    for (const synonym of synonyms) expect(toChoices(readGown(synonym).gown)[field], synonym).toBe(value);
  }
});

test('every synonym for a fabric, trim or colour chooses it', () => {
  const tables = [
    [CATALOGUE.fabric, (gown) => gown.fabrics.skirt],
    [CATALOGUE.trim, (gown) => gown.trims[0]?.kind],
    [COLOURS, (gown) => gown.colour.name],
  ];
  for (const [table, valueIn] of tables) {
    for (const [value, { synonyms }] of Object.entries(table)) {
      for (const synonym of synonyms) expect(valueIn(readGown(synonym).gown), synonym).toBe(value);
    }
  }
});

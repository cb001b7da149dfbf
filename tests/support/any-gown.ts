import fc from 'fast-check';
import { COLOUR_NAMES, colourNamed } from '../../src/domain/gown/colours.ts';
import * as gown from '../../src/domain/gown/gown.ts';

const oneOf = (values) => fc.constantFrom(...values);
const share = oneOf([0, 0.25, 0.5, 0.75, 1]);
const length = (most) => fc.oneof(fc.constant(0), fc.integer({ min: 1, max: most }));
const record = (fields) => fc.record(fields, { noNullPrototype: true });

/** Any Gown that the schema accepts, whether or not it could be sewn. */
export const anyGown = record({
  version: fc.constant(1),
  category: oneOf(gown.CATEGORIES),
  silhouette: oneOf(gown.SILHOUETTES),
  neckline: oneOf(gown.NECKLINES),
  sleeves: record({
    length: oneOf(gown.SLEEVE_LENGTHS),
    shape: oneOf(gown.SLEEVE_SHAPES),
    sheer: fc.boolean(),
  }),
  straps: oneOf(gown.STRAPS),
  waist: oneOf(gown.WAISTS),
  back: oneOf(gown.BACKS),
  closure: oneOf(gown.CLOSURES),
  hem: oneOf(gown.HEMS),
  trainCm: length(gown.MAX_TRAIN_CM),
  veilCm: length(gown.MAX_VEIL_CM),
  skirt: record({
    treatment: oneOf(gown.SKIRT_TREATMENTS),
    fullness: share,
    slit: oneOf(gown.SLITS),
    pockets: fc.boolean(),
    overskirt: fc.boolean(),
  }),
  fabrics: record({ bodice: oneOf(gown.FABRICS), skirt: oneOf(gown.FABRICS) }),
  colour: oneOf(COLOUR_NAMES).map(colourNamed),
  trims: fc.array(record({ kind: oneOf(gown.TRIM_KINDS), where: oneOf(gown.TRIM_PLACES), density: share }), {
    maxLength: 3,
  }),
});

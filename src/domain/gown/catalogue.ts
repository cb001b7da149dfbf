import type { Field, Value } from './choices.ts';
import type { Option } from './option.ts';
import { CAPE_OPTIONS, GLOVE_OPTIONS } from './options/accessories.ts';
import { BACK_OPTIONS, CLOSURE_OPTIONS, WAIST_OPTIONS } from './options/bodices.ts';
import { CATEGORY_OPTIONS } from './options/categories.ts';
import { FABRIC_OPTIONS } from './options/fabrics.ts';
import { NECKLINE_OPTIONS } from './options/necklines.ts';
import { SILHOUETTE_OPTIONS } from './options/silhouettes.ts';
import { HEM_OPTIONS, SLIT_OPTIONS, TREATMENT_OPTIONS } from './options/skirts.ts';
import { SLEEVE_LENGTH_OPTIONS, SLEEVE_SHAPE_OPTIONS, STRAP_OPTIONS } from './options/sleeves.ts';
import { TRIM_OPTIONS, TRIM_PLACE_OPTIONS } from './options/trims.ts';

/** Every option of a Gown, described once: `CATALOGUE.neckline.bateau.label`. */
export const CATALOGUE = {
  category: CATEGORY_OPTIONS,
  silhouette: SILHOUETTE_OPTIONS,
  neckline: NECKLINE_OPTIONS,
  sleeveLength: SLEEVE_LENGTH_OPTIONS,
  sleeveShape: SLEEVE_SHAPE_OPTIONS,
  straps: STRAP_OPTIONS,
  waist: WAIST_OPTIONS,
  back: BACK_OPTIONS,
  closure: CLOSURE_OPTIONS,
  hem: HEM_OPTIONS,
  treatment: TREATMENT_OPTIONS,
  slit: SLIT_OPTIONS,
  cape: CAPE_OPTIONS,
  gloves: GLOVE_OPTIONS,
  fabric: FABRIC_OPTIONS,
  trim: TRIM_OPTIONS,
  trimPlace: TRIM_PLACE_OPTIONS,
} as const;

const BY_FIELD: Partial<Record<Field, Readonly<Record<string, Option>>>> = {
  ...CATALOGUE,
  bodiceFabric: FABRIC_OPTIONS,
  skirtFabric: FABRIC_OPTIONS,
};

/** Lengths and yes-or-no fields have no options. */
export function optionFor(field: Field, value: Value): Option | undefined {
  return BY_FIELD[field]?.[String(value)];
}

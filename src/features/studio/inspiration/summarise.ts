import { optionFor } from '../../../domain/gown/catalogue.ts';
import { type Field, toChoices } from '../../../domain/gown/choices.ts';
import { colourLabel } from '../../../domain/gown/colours.ts';
import type { Category } from '../../../domain/gown/gown.ts';
import type { DressStudy } from '../../../engine/inspiration/study-dress.ts';
import { gownOfReading } from '../../../workbench/inspiration/gown-from-inspiration.ts';

const NO_BREAK = '\u00A0';

const DETAILS: readonly [Field, (label: string) => string][] = [
  ['hem', (label) => `${label} length`],
  ['neckline', (label) => (/neck|shoulder/.test(label) ? label : `${label} neckline`)],
  ['sleeveLength', (label) => (/less$/.test(label) ? label : `${label} sleeves`)],
  ['skirtFabric', (label) => label],
];

/** What a photo showed, in the catalogue's words, and nothing that we would choose for her. */
export function summarise(
  { reading, swatch }: DressStudy,
  category: Category,
): { title: string; details: string } {
  const choices = toChoices(gownOfReading(reading, category));
  const label = (field: Field): string => optionFor(field, choices[field])?.label ?? '';
  return {
    title: `${label('silhouette')}, ${swatch ? 'patterned' : colourLabel(reading.colour).toLowerCase()}`,
    details: DETAILS.filter(([field]) => field in reading.choices)
      .map(([field, phrase]) => phrase(label(field)).replaceAll(' ', NO_BREAK))
      .join(`${NO_BREAK}· `),
  };
}

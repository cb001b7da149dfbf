import type { Detail } from '../../domain/gown/details.ts';
import type { View } from '../../domain/picture.ts';

/** The panel's tabs, each with its controls in order. */
export const SECTIONS = {
  Shape: ['silhouette', 'fullness', 'waist', 'category'],
  Colour: ['pattern', 'colour', 'lining'],
  Fabric: ['skirtFabric', 'bodiceFabric'],
  Neckline: ['neckline', 'straps'],
  Sleeves: ['sleeveLength', 'sleeveShape', 'sheerSleeves'],
  Skirt: ['hem', 'trainCm', 'treatment', 'slit', 'overskirt', 'pockets'],
  Back: ['back', 'closure'],
  Trims: ['trims'],
  Accessories: ['veilCm', 'cape', 'gloves', 'headscarf'],
} as const satisfies Record<string, readonly Detail[]>;

export type Section = keyof typeof SECTIONS;

export const SECTION_NAMES = Object.keys(SECTIONS) as Section[];

export function sectionOf(detail: Detail): Section {
  return SECTION_NAMES.find((name) => SECTIONS[name].some((each) => each === detail)) ?? 'Shape';
}

const SEEN_FROM: Partial<Record<Detail, View>> = {
  back: 'back',
  closure: 'back',
  trainCm: 'back',
  veilCm: 'back',
  cape: 'back',
  neckline: 'front',
  straps: 'front',
  waist: 'front',
  slit: 'front',
};

export function bestView(detail: Detail, otherwise: View = 'front'): View {
  return SEEN_FROM[detail] ?? otherwise;
}

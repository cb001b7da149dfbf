import { CATALOGUE } from '../../domain/gown/catalogue.ts';
import type { Choices, Field } from '../../domain/gown/choices.ts';
import { COLOUR_NAMES, COLOURS } from '../../domain/gown/colours.ts';
import {
  CATEGORIES,
  type Category,
  FABRICS,
  type Fabric,
  NECKLINES,
  TRIM_KINDS,
} from '../../domain/gown/gown.ts';
import { type NamedLength, TRAIN_LENGTHS, VEIL_LENGTHS } from '../../domain/gown/lengths.ts';
import type { Named } from '../../domain/gown/option.ts';
import {
  avoid,
  choose,
  cloth,
  colour,
  leaning,
  lining,
  needing,
  refusingFabric,
  type TrimFamily,
  trim,
  type Wish,
} from '../wishes.ts';
import { alone, type Entry, means, type Part, type Term } from './term.ts';

const SHEER_FABRICS: readonly Fabric[] = ['lace', 'tulle', 'chiffon', 'organza'];
const SHEER_BY_NATURE: Wish = { ...choose('sheerSleeves', true), strength: 'fabric' };
const NEEDS_SHOULDERS = NECKLINES.filter((neckline) => !['sweetheart', 'straight'].includes(neckline));

const HEM_OF: Record<Category, Wish[]> = {
  wedding: [],
  evening: [choose('hem', 'floor')],
  cocktail: [choose('hem', 'knee')],
};

/** What else she means by naming an option. */
function implied(field: Field, value: string): Wish[] {
  if (field === 'sleeveShape') return needing(avoid('sleeveLength', 'none'));
  if (field !== 'straps') return [];
  const sleeveless = choose('sleeveLength', 'none');
  if (value === 'none') return needing(sleeveless, avoid('neckline', ...NEEDS_SHOULDERS));
  return value === 'spaghetti' ? needing(sleeveless) : [];
}

function entriesFor({ synonyms, qualifiers = [] }: Named, parts: readonly Part[], wishes: Wish[]): Entry[] {
  const beside = Object.fromEntries(parts.map((part) => [part, means(...wishes)]));
  return [
    [synonyms.join(), { senses: { ...beside, alone: means(...wishes) } }],
    [qualifiers.join(), { senses: beside }],
  ];
}

type Catalogued = keyof typeof CATALOGUE & Field;

function optionEntries<F extends Catalogued>(field: F, ...parts: Part[]): Entry[] {
  return Object.entries<Named>(CATALOGUE[field]).flatMap(([value, option]) =>
    entriesFor(option, parts, [choose(field, value as Choices[F]), ...implied(field, value)]),
  );
}

function lengthEntries(field: 'trainCm' | 'veilCm', part: Part, lengths: readonly NamedLength[]): Entry[] {
  return lengths.flatMap((length) => entriesFor(length, [part], [choose(field, length.cm)]));
}

function fabricTerm(fabric: Fabric): Term {
  const sheer = SHEER_FABRICS.includes(fabric);
  return {
    senses: {
      alone: means(cloth(fabric)),
      bodice: { wishes: [choose('bodiceFabric', fabric)], denied: refusingFabric(fabric, 'bodice') },
      skirt: { wishes: [choose('skirtFabric', fabric)], denied: refusingFabric(fabric, 'skirt') },
      // A Gown holds no fabric for a veil, and the word must not fall to the dress.
      veil: means(),
      ...(sheer && { sleeves: means(SHEER_BY_NATURE) }),
      ...(fabric === 'lace' && {
        sleeves: means(
          trim(['lace'], 'sleeves'),
          SHEER_BY_NATURE,
          ...leaning(choose('bodiceFabric', 'lace')),
        ),
        back: means(...needing(choose('back', 'illusion')), ...leaning(choose('bodiceFabric', 'lace'))),
        hem: means(trim(['lace'], 'hem')),
        train: means(trim(['lace'], 'train')),
      }),
    },
  };
}

export function trimTerm(kinds: TrimFamily): Term {
  const places = ['bodice', 'waist', 'sleeves', 'skirt', 'hem', 'train', 'all-over'] as const;
  return {
    senses: {
      ...Object.fromEntries(places.map((place) => [place, means(trim(kinds, place))])),
      neck: means(trim(kinds, 'bodice')),
      veil: means(),
      alone: means(trim(kinds)),
    },
  };
}

/** Where two entries give a word a sense for the same part, the later stands: a jewel neck has no jewels on it. */
export const CATALOGUE_ENTRIES: readonly Entry[] = [
  ...CATEGORIES.map(
    (category): Entry => [
      CATALOGUE.category[category].synonyms.join(),
      alone(...leaning(choose('category', category), ...HEM_OF[category])),
    ],
  ),
  ...TRIM_KINDS.map((kind): Entry => [CATALOGUE.trim[kind].synonyms.join(), trimTerm([kind])]),
  ...optionEntries('treatment', 'skirt'),
  ...optionEntries('hem', 'hem', 'skirt', 'dress'),
  ...optionEntries('silhouette', 'skirt', 'dress'),
  ...optionEntries('neckline', 'neck', 'bodice'),
  ...optionEntries('sleeveLength', 'sleeves'),
  ...optionEntries('sleeveShape', 'sleeves'),
  ...optionEntries('straps', 'straps'),
  ...optionEntries('waist', 'waist'),
  ...optionEntries('back', 'back'),
  ...optionEntries('closure', 'back'),
  ...optionEntries('slit', 'slit'),
  ...optionEntries('cape', 'cape'),
  ...optionEntries('gloves', 'gloves'),
  ...lengthEntries('trainCm', 'train', TRAIN_LENGTHS),
  ...lengthEntries('veilCm', 'veil', VEIL_LENGTHS),
  ...FABRICS.map((fabric): Entry => [CATALOGUE.fabric[fabric].synonyms.join(), fabricTerm(fabric)]),

  ...COLOUR_NAMES.map(
    (name): Entry => [
      COLOURS[name].synonyms.join(),
      { senses: { alone: means(colour(name)), lining: means(lining(name)) } },
    ],
  ),
];

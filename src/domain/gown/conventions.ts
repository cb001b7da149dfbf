import type { Choices, Field } from './choices.ts';
import type { ColourName } from './colours.ts';
import {
  BACKS,
  CATEGORIES,
  type Category,
  CLOSURES,
  FABRICS,
  type Fabric,
  HEMS,
  NECKLINES,
  SILHOUETTES,
  type Silhouette,
  SKIRT_TREATMENTS,
  SLEEVE_SHAPES,
  SLITS,
  STRAPS,
  type TrimKind,
  type TrimPlace,
  WAISTS,
} from './gown.ts';

type Known = Partial<Choices>;
type Ranking<F extends Field> = (known: Known) => readonly Choices[F][];

export const USUAL_COLOURS: Record<Category, readonly [ColourName, ...ColourName[]]> = {
  wedding: ['ivory', 'champagne', 'blush', 'dusty-blue'],
  evening: ['emerald', 'navy', 'burgundy', 'black'],
  cocktail: ['black', 'red', 'navy', 'emerald'],
};

export const USUAL_TRIM_PLACE: Record<TrimKind, TrimPlace> = {
  beads: 'bodice',
  sequins: 'all-over',
  crystals: 'bodice',
  pearls: 'bodice',
  embroidery: 'bodice',
  lace: 'bodice',
  flowers: 'skirt',
  feathers: 'hem',
  bow: 'waist',
  belt: 'waist',
  glitter: 'all-over',
};

export const USUAL_DENSITY = 0.5;

const USUAL_SILHOUETTE: Record<Category, Silhouette> = {
  wedding: 'a-line',
  evening: 'column',
  cocktail: 'a-line',
};

const USUAL_FABRIC: Record<Silhouette, Fabric> = {
  'ball-gown': 'satin',
  'a-line': 'satin',
  'fit-and-flare': 'crepe',
  trumpet: 'satin',
  mermaid: 'satin',
  sheath: 'crepe',
  column: 'satin',
  slip: 'charmeuse',
  empire: 'chiffon',
  shift: 'crepe',
};

const WEDDING_TRAIN_CM: Record<Silhouette, number> = {
  'ball-gown': 45,
  'a-line': 45,
  'fit-and-flare': 45,
  trumpet: 45,
  mermaid: 45,
  sheath: 20,
  column: 20,
  slip: 20,
  empire: 20,
  shift: 0,
};

const AIRY: readonly Fabric[] = ['tulle', 'chiffon', 'organza'];

const among = <V>(value: V | undefined, values: readonly V[]): boolean =>
  value !== undefined && values.includes(value);
const when = <const V>(condition: boolean, ...values: V[]): V[] => (condition ? values : []);
const hasSleeves = ({ sleeveLength = 'none' }: Known): boolean => sleeveLength !== 'none';

/**
 * What a dressmaker would choose for each field, best first, given what is known so far. Every ranking ends
 * with alternatives, for when the best is ruled out. Fields are settled in this order.
 */
export const CONVENTIONS: { [F in Field]: Ranking<F> } = {
  category: () => CATEGORIES,
  silhouette: ({ category = 'wedding', skirtFabric, waist }) => [
    ...when(waist === 'empire', 'empire'),
    ...when(waist === 'basque', 'ball-gown'),
    ...when(among(skirtFabric, AIRY), 'a-line'),
    ...when(skirtFabric === 'charmeuse', 'slip'),
    USUAL_SILHOUETTE[category],
    'a-line',
    'column',
    ...SILHOUETTES,
  ],
  hem: ({ category }) => [...when(category === 'cocktail', 'knee', 'midi'), 'floor', 'tea', ...HEMS],
  skirtFabric: ({ silhouette = 'a-line', bodiceFabric }) => [
    ...when(bodiceFabric === 'lace' && among(silhouette, ['ball-gown', 'a-line']), 'tulle'),
    ...(bodiceFabric && !among(bodiceFabric, ['lace', 'sequin']) ? [bodiceFabric] : []),
    USUAL_FABRIC[silhouette],
    'crepe',
    'chiffon',
    ...FABRICS,
  ],
  bodiceFabric: ({ skirtFabric = 'satin' }) => [
    ...when(skirtFabric === 'tulle', 'satin'),
    skirtFabric,
    'crepe',
    ...FABRICS,
  ],
  sleeveLength: ({ sleeveShape }) => [
    'none',
    ...when(sleeveShape === 'puff' || sleeveShape === 'flutter', 'short'),
    'long',
    'three-quarter',
    'elbow',
    'short',
    'cap',
  ],
  sleeveShape: ({ sleeveLength }) => ['fitted', ...when(sleeveLength === 'long', 'bishop'), ...SLEEVE_SHAPES],
  sheerSleeves: ({ bodiceFabric }) =>
    among(bodiceFabric, ['lace', ...AIRY]) ? [true, false] : [false, true],
  neckline: (known) => [
    ...when(known.silhouette === 'slip', 'v'),
    ...when(known.silhouette === 'shift', 'bateau'),
    ...when(known.sleeveShape === 'puff', 'square'),
    ...when(hasSleeves(known) || known.category !== 'wedding' || known.silhouette === 'empire', 'v'),
    ...when(
      among(known.straps, ['spaghetti', 'wide']) || among(known.back, ['v', 'low', 'keyhole', 'illusion']),
      'v',
    ),
    'sweetheart',
    'bateau',
    ...NECKLINES,
  ],
  straps: (known) => [
    ...when(among(known.neckline, ['halter', 'one-shoulder']), 'none'),
    ...when(hasSleeves(known), 'wide'),
    ...when(known.silhouette === 'slip' || known.neckline === 'cowl', 'spaghetti'),
    ...when(among(known.neckline, ['sweetheart', 'straight']), 'none', 'spaghetti'),
    'wide',
    ...STRAPS,
  ],
  waist: () => WAISTS,
  back: ({ neckline, straps }) => [
    ...when(straps === 'none' && neckline !== 'halter', 'closed'),
    ...when(among(neckline, ['v', 'plunge', 'bateau']), 'v'),
    ...when(among(neckline, ['scoop', 'square']), 'scoop'),
    ...when(among(neckline, ['halter', 'cowl']), 'low'),
    ...when(neckline === 'illusion', 'illusion'),
    ...BACKS,
  ],
  closure: ({ category, silhouette }) => [
    ...when(category === 'wedding' && silhouette !== 'slip', 'buttons'),
    ...CLOSURES,
  ],
  trainCm: ({ category, silhouette = 'a-line', hem }) => [
    ...when(category === 'wedding' && hem !== 'high-low', WEDDING_TRAIN_CM[silhouette]),
    0,
    ...when(category === 'wedding', 90),
    45,
    20,
  ],
  veilCm: () => [0, 105, 190],
  treatment: ({ silhouette, skirtFabric }) => [
    ...when(among(silhouette, ['ball-gown', 'a-line', 'empire']) && among(skirtFabric, AIRY), 'gathered'),
    ...when(silhouette === 'ball-gown', skirtFabric === 'lace' ? 'gathered' : 'pleated'),
    ...SKIRT_TREATMENTS,
  ],
  fullness: () => [0.5],
  slit: () => SLITS,
  pockets: () => [false, true],
  overskirt: () => [false, true],
  cape: ({ category }) => ['none', ...when(category === 'cocktail', 'elbow'), 'floor', 'elbow'],
  gloves: () => ['none', 'opera', 'wrist', 'elbow'],
  headscarf: () => [false, true],
};

import type { Hem, SkirtTreatment, Slit } from '../gown.ts';
import { allBut, type Options, words } from '../option.ts';

const NO_TRAIN = allBut('trainCm', [0], 'A train needs a hem that reaches the floor.');

export const HEM_OPTIONS: Options<Hem> = {
  mini: {
    label: 'Mini',
    phrase: 'mini',
    description: 'Ends at mid-thigh.',
    synonyms: words(`mini, mini skirt, mini dress, short, mid thigh, thigh length, above knee,
      above the knee`),
    rulesOut: [NO_TRAIN],
  },
  knee: {
    label: 'Knee',
    phrase: 'knee-length',
    description: 'Ends at the knee.',
    synonyms: words('knee, knee length, cocktail length, just above the knee'),
    rulesOut: [NO_TRAIN],
  },
  midi: {
    label: 'Midi',
    phrase: 'midi',
    description: 'Ends between the knee and mid-calf.',
    synonyms: words(
      `midi, calf, calves, mid calf, calf length, mid length, below knee, below the knee, past the knee, over the knee, cover the knee, knee covered`,
    ),
    rulesOut: [NO_TRAIN],
  },
  tea: {
    label: 'Tea',
    phrase: 'tea-length',
    description: 'Ends on the lower calf.',
    synonyms: words('tea length, t length, tee length, tea dress, shin, above the ankle'),
    qualifiers: words('tea'),
    rulesOut: [NO_TRAIN],
  },
  ankle: {
    label: 'Ankle',
    phrase: 'ankle-length',
    description: 'Ends at the ankle, and shows the shoes.',
    synonyms: words('ankle, ankle length, ballerina, ballet length, midaxi'),
    rulesOut: [NO_TRAIN],
  },
  floor: {
    label: 'Floor',
    phrase: 'floor-length',
    description: 'Just clears the floor.',
    synonyms: words('floor, floor length, full length, maxi, long, to the ground'),
  },
  'high-low': {
    label: 'High-low',
    phrase: 'high-low',
    description: 'Shorter in front than behind.',
    synonyms: words(`high low, hi lo, hi low, dip hem, dipped hem, mullet, short in front,
      short in the front, short at the front, short front, shorter in front,
      shorter in the front, shorter at the front, longer at the back, longer in the back`),
    qualifiers: words('handkerchief, hanky, uneven, asymmetric, asymmetrical'),
  },
};

export const TREATMENT_OPTIONS: Options<SkirtTreatment> = {
  plain: {
    label: 'Plain',
    phrase: 'plain',
    description: 'Smooth panels.',
    synonyms: [],
    qualifiers: words('smooth, flat'),
  },
  gathered: {
    label: 'Gathered',
    phrase: 'gathered',
    description: 'Soft fullness drawn in at the waist.',
    synonyms: words('gathered, gather, dirndl'),
    qualifiers: words('bubble, puffball'),
  },
  pleated: {
    label: 'Pleated',
    phrase: 'pleated',
    description: 'Regular folds from the waist.',
    synonyms: words('pleated, pleat, pleating, box pleat, knife pleat, sunray, sunburst, plisse'),
  },
  tiered: {
    label: 'Tiered',
    phrase: 'tiered',
    description: 'Falls in steps.',
    synonyms: words('tiered, tier, layered, layer'),
  },
  ruffled: {
    label: 'Ruffled',
    phrase: 'ruffled',
    description: 'Waves of frills.',
    synonyms: words('ruffled, ruffle, ruffly, frill, frilly, flounce, flounced, cascade, cascading'),
  },
  ruched: {
    label: 'Ruched',
    phrase: 'ruched',
    description: 'Drawn into fine folds across the body.',
    synonyms: words(`ruched, ruching, rouched, rouching, rushed, draped, draping, swagged, pick up, tufted`),
  },
};

export const SLIT_OPTIONS: Options<Slit> = {
  none: {
    label: 'No slit',
    phrase: 'no slit',
    description: 'The skirt is closed all round.',
    synonyms: [],
  },
  left: {
    label: 'Left',
    phrase: 'a slit on the left',
    description: 'Opens over your left leg.',
    synonyms: [],
    qualifiers: words('left'),
  },
  right: {
    label: 'Right',
    phrase: 'a slit on the right',
    description: 'Opens over your right leg.',
    synonyms: [],
    qualifiers: words('right'),
  },
  centre: {
    label: 'Centre',
    phrase: 'a centre slit',
    description: 'Opens at the front.',
    synonyms: [],
    qualifiers: words('centre, center, central, middle, front'),
  },
};

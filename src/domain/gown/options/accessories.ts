import type { Cape, Gloves } from '../gown.ts';
import { never, type Options, words } from '../option.ts';

export const CAPE_OPTIONS: Options<Cape | 'none'> = {
  none: { label: 'No cape', phrase: 'no cape', description: 'Nothing over the shoulders.', synonyms: [] },
  elbow: {
    label: 'Capelet',
    phrase: 'a capelet',
    description: 'Covers the shoulders and upper arms.',
    synonyms: words('capelet, caplet'),
    qualifiers: words('short, little, small, elbow, elbow length, waist length, shoulder length'),
  },
  floor: {
    label: 'Floor-length',
    phrase: 'a floor-length cape',
    description: 'Falls from the shoulders to the floor.',
    synonyms: words('cloak, cape veil, bridal wings'),
    qualifiers: words('long, floor, floor length, full length, to the ground, dramatic, flowing, sweeping'),
  },
};

export const GLOVE_OPTIONS: Options<Gloves | 'none'> = {
  none: { label: 'No gloves', phrase: 'no gloves', description: 'Bare hands.', synonyms: [] },
  wrist: {
    label: 'Wrist',
    phrase: 'wrist gloves',
    description: 'End at the wrist.',
    synonyms: [],
    qualifiers: words('wrist, wrist length, short, little, small'),
  },
  elbow: {
    label: 'Elbow',
    phrase: 'elbow gloves',
    description: 'End just below the elbow.',
    synonyms: [],
    qualifiers: words('elbow, elbow length, below the elbow, mid length'),
    rulesOut: [never('sleeveLength', ['long'], 'Elbow gloves need a bare forearm.')],
    nearest: 'wrist',
  },
  opera: {
    label: 'Opera',
    phrase: 'opera gloves',
    description: 'Reach well above the elbow.',
    synonyms: [],
    qualifiers: words(
      'opera, opera length, long, full length, past the elbow, above the elbow, over the elbow',
    ),
    rulesOut: [
      never('sleeveLength', ['three-quarter', 'long'], 'Opera gloves need the arm bare to the elbow.'),
    ],
    nearest: 'wrist',
  },
};

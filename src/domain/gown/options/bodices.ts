import type { Back, Closure, Waist } from '../gown.ts';
import { type Options, words } from '../option.ts';

export const WAIST_OPTIONS: Options<Waist> = {
  natural: {
    label: 'Natural',
    phrase: 'a natural waist',
    description: 'At the narrowest level.',
    synonyms: words('cinched, princess seam, snatched, nipped in'),
    qualifiers: words('natural, true, defined, normal, regular, synched'),
  },
  empire: {
    label: 'Empire',
    phrase: 'an empire waist',
    description: 'Just under the bust.',
    synonyms: words('high waisted, under bust, under the bust'),
    qualifiers: words('empire, high, raised, umpire'),
  },
  dropped: {
    label: 'Dropped',
    phrase: 'a dropped waist',
    description: 'A hand below the natural waist.',
    synonyms: words('long line, drop waisted'),
    qualifiers: words('dropped, drop, low'),
  },
  basque: {
    label: 'Basque',
    phrase: 'a basque waist',
    description: 'Dips to a point in front.',
    synonyms: words('basque, bask, basq'),
    qualifiers: words('v, pointed, pointy, point'),
  },
};

export const BACK_OPTIONS: Options<Back> = {
  closed: {
    label: 'Closed',
    phrase: 'a closed back',
    description: 'As high as the bodice goes; hides a bra.',
    synonyms: [],
    qualifiers: words('closed, close, high, full, solid'),
  },
  v: {
    label: 'V-back',
    phrase: 'a V-back',
    description: 'Comes to a point between the shoulder blades.',
    synonyms: [],
    qualifiers: words('v, vee, v cut, deep v, low v'),
  },
  scoop: {
    label: 'Scoop',
    phrase: 'a scoop back',
    description: 'A round, open curve.',
    synonyms: [],
    qualifiers: words('scoop, scooped, u, round, square'),
  },
  low: {
    label: 'Low',
    phrase: 'a low back',
    description: 'Open to the waist, or near it.',
    synonyms: words('backless, bareback, no back'),
    qualifiers: words(`low, low cut, open, deep, plunge, plunging, cowl, draped, cross, criss cross, strappy,
      dramatic`),
  },
  keyhole: {
    label: 'Keyhole',
    phrase: 'a keyhole back',
    description: 'An opening, closed at the nape.',
    synonyms: words('keyhole, key hole'),
    qualifiers: words('cut out, teardrop, hole'),
  },
  illusion: {
    label: 'Illusion',
    phrase: 'an illusion back',
    description: 'Fine net up to the nape.',
    synonyms: words('tattoo lace'),
    qualifiers: words('illusion, sheer, mesh, see through'),
  },
};

export const CLOSURE_OPTIONS: Options<Closure> = {
  zip: {
    label: 'Zip',
    phrase: 'a concealed zip',
    description: 'Hidden in the back seam.',
    synonyms: words(`zip, zipper, zip up, concealed zip, invisible zip, invisible zipper, hidden zip,
      hidden zipper`),
  },
  buttons: {
    label: 'Buttons',
    phrase: 'covered buttons',
    description: 'A row of small buttons down the back.',
    synonyms: words(`button, buttoned, button up, covered button, pearl button, crystal button,
      satin button, fabric button, button and loop, rouleau loop, knot button, pankou,
      zip under button, zipper under button, button over a zip, button over zip,
      button over a zipper`),
  },
  'lace-up': {
    label: 'Lace-up',
    phrase: 'a lace-up back',
    description: 'Laced like a corset, so it forgives a change of size.',
    synonyms: words(`lace up, laced up, lacing, corset back, ribbon back, tie back, tie up, corset tie,
      corset closure`),
  },
};

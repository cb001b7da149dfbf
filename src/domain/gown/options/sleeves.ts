import type { SleeveLength, SleeveShape, Straps } from '../gown.ts';
import { allBut, never, type Options, words } from '../option.ts';

export const SLEEVE_LENGTH_OPTIONS: Options<SleeveLength> = {
  none: {
    label: 'Sleeveless',
    phrase: 'sleeveless',
    description: 'Bare arms.',
    synonyms: words('sleeveless'),
    rulesOut: [
      allBut('sleeveShape', ['fitted'], 'A sleeve shape needs sleeves.'),
      allBut('sheerSleeves', [false], 'A sleeveless gown has no sleeves to be sheer.'),
    ],
  },
  cap: {
    label: 'Cap',
    phrase: 'cap',
    description: 'Just covers the shoulder.',
    synonyms: [],
    qualifiers: words('cap, capped, tiny, little, small'),
  },
  short: {
    label: 'Short',
    phrase: 'short',
    description: 'Ends halfway to the elbow.',
    synonyms: [],
    qualifiers: words('short, t shirt, tee, tulip, petal'),
  },
  elbow: {
    label: 'Elbow',
    phrase: 'elbow-length',
    description: 'Ends at the elbow.',
    synonyms: words('elbow, elbow length'),
    qualifiers: words('half, half length, mid length'),
  },
  'three-quarter': {
    label: 'Three-quarter',
    phrase: 'three-quarter',
    description: 'Ends on the forearm.',
    synonyms: words(`three quarter, three quarter length, 3/4, 3/4 length, 3 quarter, bracelet length, 7/8,
      below the elbow, past the elbow, cover the elbow, elbow covered`),
    qualifiers: words('bracelet, forearm'),
  },
  long: {
    label: 'Long',
    phrase: 'long',
    description: 'Ends at the wrist.',
    synonyms: words('wrist, wrist length'),
    qualifiers: words('long, full, full length'),
  },
};

export const SLEEVE_SHAPE_OPTIONS: Options<SleeveShape> = {
  fitted: {
    label: 'Fitted',
    phrase: 'fitted',
    description: 'Follows the arm.',
    synonyms: [],
    qualifiers: words('fitted, tight, slim, narrow, straight, plain'),
  },
  puff: {
    label: 'Puff',
    phrase: 'puff',
    description: 'Gathered into a soft, round head.',
    synonyms: words('leg of mutton, gigot'),
    qualifiers: words(`puff, puffed, puffy, pouf, poof, poofy, poufy, bubble, juliet, big, huge, statement,
      voluminous, dramatic`),
  },
  bishop: {
    label: 'Bishop',
    phrase: 'bishop',
    description: 'Full, and caught in a cuff.',
    synonyms: words('bishop'),
    qualifiers: words('balloon, lantern, poet, billowy, billowing, blouson, loose'),
    rulesOut: [
      never('sleeveLength', ['cap', 'short'], 'A bishop sleeve needs length to billow above its cuff.'),
    ],
    nearest: 'puff',
  },
  bell: {
    label: 'Bell',
    phrase: 'bell',
    description: 'Widens to an open end.',
    synonyms: [],
    qualifiers: words('bell, belle, flared, flare, fluted, trumpet, wide, kimono, batwing, dolman'),
    rulesOut: [never('sleeveLength', ['cap'], 'A cap sleeve is too short to flare into a bell.')],
    nearest: 'flutter',
  },
  flutter: {
    label: 'Flutter',
    phrase: 'flutter',
    description: 'A short, rippling flare.',
    synonyms: words('flutter, fluttery'),
    qualifiers: words('butterfly, angel, floaty, flowy, ruffle, ruffled, frilly, cape'),
    rulesOut: [never('sleeveLength', ['three-quarter', 'long'], 'A flutter sleeve ends by the elbow.')],
    nearest: 'bell',
  },
};

export const STRAP_OPTIONS: Options<Straps> = {
  none: {
    label: 'Strapless',
    phrase: 'strapless',
    description: 'Held up by its boning.',
    synonyms: words('strapless, tube, bustier'),
    rulesOut: [
      never('back', ['keyhole', 'illusion'], 'That back hangs from the shoulders, so it needs straps.'),
    ],
  },
  spaghetti: {
    label: 'Spaghetti',
    phrase: 'spaghetti straps',
    description: 'Fine cords, under a centimetre wide.',
    synonyms: words('spaghetti, spag, shoestring, strappy, cami'),
    qualifiers: words('thin, skinny, fine, delicate, narrow, tiny, little, string, dainty, slim, small'),
  },
  wide: {
    label: 'Wide',
    phrase: 'wide straps',
    description: 'Broad enough to hide a bra strap.',
    synonyms: words('tank'),
    qualifiers: words('wide, thick, broad, chunky, proper, sturdy, big'),
  },
};

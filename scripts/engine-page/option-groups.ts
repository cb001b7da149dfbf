import { colourNamed } from '../../src/domain/gown/colours.ts';
import type { Gown } from '../../src/domain/gown/gown.ts';
import * as values from '../../src/domain/gown/gown.ts';
import type { View } from '../../src/domain/picture.ts';

/** A square about the picture's centre line, in shares of its height. */
export interface Crop {
  top: number;
  side: number;
}

export interface OptionGroup {
  name: string;
  view: View;
  crop: Crop;
  gowns: [value: string, gown: Gown][];
}

const WHOLE: Crop = { top: 0, side: 1 };
const BODICE: Crop = { top: 0.165, side: 0.29 };
const ARMS: Crop = { top: 0.17, side: 0.42 };
const SKIRT: Crop = { top: 0.36, side: 0.62 };
const CLOTH: Crop = { top: 0.24, side: 0.36 };

/** Plain in every way, so that the one option is what shows. */
const PLAIN: Gown = {
  version: 1,
  category: 'wedding',
  silhouette: 'a-line',
  neckline: 'sweetheart',
  sleeves: { length: 'none', shape: 'fitted', sheer: false },
  straps: 'none',
  waist: 'natural',
  back: 'closed',
  closure: 'zip',
  hem: 'floor',
  trainCm: 0,
  veilCm: 0,
  skirt: { treatment: 'plain', fullness: 0.3, slit: 'none', pockets: false, overskirt: false },
  fabrics: { bodice: 'mikado', skirt: 'mikado' },
  colour: colourNamed('ivory'),
  trims: [],
};

const skirt = (change: Partial<Gown['skirt']>): Partial<Gown> => ({ skirt: { ...PLAIN.skirt, ...change } });
const sleeves = (change: Partial<Gown['sleeves']>): Partial<Gown> => ({
  neckline: 'scoop',
  sleeves: { ...PLAIN.sleeves, ...change },
});
const allIn = (fabric: Gown['fabrics']['skirt']): Partial<Gown> => ({
  fabrics: { bodice: fabric, skirt: fabric },
});

function group<Value extends string>(
  name: string,
  options: readonly Value[],
  change: (value: Value) => Partial<Gown>,
  crop: Crop,
  view: View = 'front',
): OptionGroup {
  return { name, view, crop, gowns: options.map((value) => [value, { ...PLAIN, ...change(value) }]) };
}

function named(name: string, changes: Record<string, Partial<Gown>>, crop: Crop, view?: View): OptionGroup {
  return group(name, Object.keys(changes), (value) => changes[value] ?? {}, crop, view);
}

export const OPTION_GROUPS: OptionGroup[] = [
  group(
    'silhouette',
    values.SILHOUETTES,
    (silhouette) => ({
      silhouette,
      ...allIn('satin'),
      ...skirt({ fullness: 0.5 }),
      ...(silhouette === 'shift' && { neckline: 'bateau' }),
    }),
    WHOLE,
  ),
  group('neckline', values.NECKLINES, (neckline) => ({ neckline }), BODICE),
  group('sleeve-length', values.SLEEVE_LENGTHS, (length) => sleeves({ length }), ARMS),
  group(
    'sleeve-shape',
    values.SLEEVE_SHAPES,
    (shape) => sleeves({ shape, length: shape === 'puff' || shape === 'flutter' ? 'short' : 'long' }),
    ARMS,
  ),
  group('straps', values.STRAPS, (straps) => ({ straps }), BODICE),
  group('waist', values.WAISTS, (waist) => ({ waist, ...skirt({ treatment: 'gathered' }) }), CLOTH),
  group('back', values.BACKS, (back) => ({ back, neckline: 'jewel' }), BODICE, 'back'),
  group('closure', values.CLOSURES, (closure) => ({ closure, neckline: 'scoop' }), BODICE, 'back'),
  group('hem', values.HEMS, (hem) => ({ hem }), WHOLE),
  group(
    'treatment',
    values.SKIRT_TREATMENTS,
    (treatment) => ({ ...skirt({ treatment }), ...(treatment === 'ruched' && { silhouette: 'trumpet' }) }),
    SKIRT,
  ),
  group('slit', values.SLITS, (slit) => ({ silhouette: 'slip', ...skirt({ slit }) }), SKIRT),
  group(
    'fabric',
    values.FABRICS,
    (fabric) => ({ ...allIn(fabric), colour: colourNamed(fabric === 'velvet' ? 'burgundy' : 'champagne') }),
    CLOTH,
  ),
  group(
    'trim',
    values.TRIM_KINDS.filter((kind) => kind !== 'bow'),
    (kind) => ({
      colour: colourNamed('dusty-rose'),
      trims: [{ kind, where: kind === 'belt' ? 'waist' : 'bodice', density: 0.7 }],
    }),
    BODICE,
  ),
  named(
    'trim',
    { bow: { colour: colourNamed('dusty-rose'), trims: [{ kind: 'bow', where: 'waist', density: 0.5 }] } },
    CLOTH,
    'back',
  ),
  named(
    'train',
    { none: {}, sweep: { trainCm: 20 }, chapel: { trainCm: 90 }, cathedral: { trainCm: 180 } },
    WHOLE,
    'back',
  ),
  named(
    'veil',
    { none: {}, elbow: { veilCm: 80 }, fingertip: { veilCm: 105 }, cathedral: { veilCm: 290 } },
    WHOLE,
    'back',
  ),
  group('cape', values.CAPES, (cape) => ({ cape, silhouette: 'sheath' }), WHOLE, 'back'),
  group('gloves', values.GLOVES, (gloves) => ({ gloves, silhouette: 'sheath' }), ARMS),
  named(
    'extra',
    {
      overskirt: { silhouette: 'sheath', ...skirt({ overskirt: true }) },
      pockets: skirt({ pockets: true }),
      headscarf: { ...sleeves({ length: 'long' }), neckline: 'high', headscarf: true },
      lining: { ...allIn('lace'), lining: colourNamed('dusty-rose') },
      'sheer-sleeves': sleeves({ length: 'long', sheer: true }),
    },
    { top: 0.06, side: 0.62 },
  ),
];

import { COLOUR_NAMES, COLOURS, type ColourName, colourNamed } from '../../domain/gown/colours.ts';
import type { Colour } from '../../domain/gown/gown.ts';
import { brightness, fromLinear, hexToRgb, type Rgb, toLinear } from '../math/colour.ts';
import { clamp, mix, ramp } from '../math/scalar.ts';
import { dot, scale, type Vec3 } from '../math/vector.ts';
import { coloursIn, meanBetween } from '../portrait/palette.ts';
import type { Dress } from './isolate.ts';
import { chromaOf, type Lab, labOf, labOfLight } from './lab.ts';
import { sheetOf } from './sheet.ts';

const WHITES: readonly ColourName[] = ['pure-white', 'natural-white', 'ivory', 'cream'];
const GREYS: readonly ColourName[] = ['black', 'charcoal', 'silver'];
/** The most that a dim photo is brightened, in linear light. */
const MOST_GAIN = 2.2;
/** The share of the light that white cloth gives back. */
const WHITE_CLOTH = 0.9;

const eachOf = (make: (channel: number) => number): Vec3 => [make(0), make(1), make(2)];

/** A colour's hue and strength whatever its brightness. Coloured light adds to it. */
function tintOf(light: Vec3): Vec3 {
  const logs = eachOf((channel) => Math.log(light[channel] + 0.01));
  return eachOf((channel) => logs[channel] - (logs[0] + logs[1] + logs[2]) / 3);
}

/** How much redder than blue skin is in daylight, from the fairest to the deepest, as a difference of tints. */
const SKIN_WARMTH = { least: 0.7, most: 1.6 };

const warmthOf = (tint: Vec3): number => tint[0] - tint[2];

/** A painted wall can pass for coloured light, so the room's cast is believed as far as her skin bears it out. */
function beliefIn(cast: Vec3, { picture, bare, person }: Dress): number {
  const skin = person && meanBetween(coloursIn(picture, bare), 0.4, 0.9);
  if (!skin) return 0.5;
  const warmth = warmthOf(tintOf(toLinear(skin)));
  const excess = warmthOf(cast) > 0 ? warmth - SKIN_WARMTH.most : SKIN_WARMTH.least - warmth;
  return mix(0.2, 1, ramp(-0.1, 0.3, excess));
}

/** What to multiply each channel by, in linear light, to see the dress as in daylight. */
function correctionFor(dress: Dress, lit: Vec3): Vec3 {
  const { picture, figure } = dress;
  const isRoom = (index: number): boolean => figure.values[index] < 0.05 && picture[1].values[index] > 0;
  const room = coloursIn(
    picture,
    sheetOf((_, __, index) => isRoom(index)),
  );
  const [cast, tint] = [tintOf(toLinear(meanBetween(room, 0.6, 0.97) ?? [1, 1, 1])), tintOf(lit)];
  // Only a tint that the dress shares with the room is taken out, so that white never turns the opposite colour.
  const shared = clamp(dot(tint, cast) / (dot(cast, cast) || 1), 0, beliefIn(cast, dress));
  const balance = eachOf((channel) => Math.exp(-cast[channel] * shared));
  const balanced = eachOf((channel) => lit[channel] * balance[channel]);

  // Pale cloth that is the brightest thing in a dim photo is white in poor light. Deep colours give no such clue.
  const everything = coloursIn(
    picture,
    sheetOf((_, __, index) => isRoom(index) || figure.values[index] > 0.5),
  );
  const white = Math.max(...toLinear(meanBetween(everything, 0.95, 0.99) ?? [1, 1, 1]));
  const paleness = ramp(0.2, 0.4, Math.min(...balanced));
  const gain = mix(1, clamp(WHITE_CLOTH / white, 1, MOST_GAIN), paleness);
  return scale(balance, (gain * Math.max(...lit)) / (Math.max(...balanced) || 1));
}

/** Shade changes lightness more than hue, so hue counts for more. */
function difference(a: Lab, b: Lab): number {
  const chroma = chromaOf(a) - chromaOf(b);
  const hue = Math.sqrt(Math.max((a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 - chroma ** 2, 0));
  const strength = (chromaOf(a) + chromaOf(b)) / 2;
  return Math.hypot((a[0] - b[0]) * 0.5, chroma / (1 + 0.045 * strength), hue / (1 + 0.015 * strength));
}

function toHex(colour: Rgb): string {
  const bytes = colour.map((value) =>
    Math.round(clamp(value) * 255)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${bytes.join('').toUpperCase()}`;
}

/** The nearest catalogue name. A white or black takes the catalogue's shade too: a photo can't fix those. */
export function nameColour(light: Vec3): Colour {
  const isWhite = labOfLight(light)[0] > 72 && chromaOf(labOfLight(light)) < 7;
  const lab = labOfLight(isWhite ? scale(light, WHITE_CLOTH / brightness(light)) : light);
  const distanceTo = (name: ColourName): number => difference(lab, labOf(hexToRgb(COLOURS[name].hex)));
  // Dark cloth shows little of its hue, so what it does show rules out the greys.
  const names = COLOUR_NAMES.filter((name) => chromaOf(lab) < 9 || !GREYS.includes(name));
  const name = names.reduce((best, other) => (distanceTo(other) < distanceTo(best) ? other : best));
  return WHITES.includes(name) || name === 'black'
    ? colourNamed(name)
    : { name, hex: toHex(fromLinear(light)) };
}

export function readColour(dress: Dress): { colour: Colour; correction: Vec3 } {
  const colours = coloursIn(dress.picture, dress.sureCloth);
  // Pale cloth shows its colour where it is best lit; on dark cloth, those places are only shine.
  const paleness = ramp(0.25, 0.6, brightness(meanBetween(colours, 0.3, 0.7) ?? [0, 0, 0]));
  const lit = toLinear(meanBetween(colours, 0.4 + 0.3 * paleness, 0.8 + 0.17 * paleness) ?? [0, 0, 0]);
  const correction = correctionFor(dress, lit);
  const light = eachOf((channel) => lit[channel] * correction[channel]);
  return { colour: nameColour(light), correction };
}

import { COLOUR_NAMES, type ColourName, colourNamed } from '../../domain/gown/colours.ts';
import { USUAL_COLOURS } from '../../domain/gown/conventions.ts';
import type { Category, Colour } from '../../domain/gown/gown.ts';
import type { Wish } from '../wishes.ts';

/** Families of colours, darkest first. */
const SHADES: readonly (readonly ColourName[])[] = [
  ['chocolate', 'nude', 'champagne', 'cream', 'ivory', 'natural-white', 'pure-white'],
  ['burgundy', 'red', 'coral'],
  ['dusty-rose', 'blush'],
  ['navy', 'royal', 'dusty-blue'],
  ['emerald', 'sage'],
  ['plum', 'lilac'],
  ['black', 'charcoal', 'silver', 'oyster'],
];

const TINT_SHARE = 0.2;

function tinted(hex: string, by: number): string {
  const towards = by > 0 ? 255 : 0;
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  const mixed = channels.map((value) => Math.round(value + (towards - value) * TINT_SHARE * Math.abs(by)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`.toUpperCase();
}

/** The next named colour in its family or, for "a bit" or where there is none, the same colour tinted. */
function shaded(colour: Colour, by: number): Colour {
  const name = COLOUR_NAMES.find((known) => known === colour.name);
  const family = name && SHADES.find((names) => names.includes(name));
  const next = name && family?.[family.indexOf(name) + Math.sign(by)];
  const isWhiteOrBlack = family === SHADES[0] || family === SHADES.at(-1);
  return next && (Math.abs(by) >= 1 || isWhiteOrBlack)
    ? colourNamed(next)
    : { ...colour, hex: tinted(colour.hex, by) };
}

/** `wishes` are weakest first. */
export function chooseColour(wishes: readonly Wish[], category: Category, now?: Colour): Colour {
  let colour = now;
  let isNamed = false;
  const refused = new Set<string>();
  for (const wish of wishes) {
    if (wish.type === 'colour') {
      colour = colourNamed(wish.name);
      isNamed = true;
    }
    if (wish.type === 'no-colour') {
      for (const name of wish.names) refused.add(name);
      // "Not white, ivory is fine" must not lose the ivory it goes on to name, nor "ivory, not white" the one it named.
      if (colour && (isNamed ? wish.names[0] === colour.name : refused.has(colour.name))) colour = undefined;
    }
  }
  const usual = USUAL_COLOURS[category];
  colour ??= colourNamed(usual.find((name) => !refused.has(name)) ?? 'lilac');
  const shade = wishes.findLast((wish) => wish.type === 'shade');
  return shade && now && (!isNamed || colour.name === now.name) ? shaded(now, shade.by) : colour;
}

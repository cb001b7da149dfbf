import type { Colour } from './gown.ts';
import { type Named, words } from './option.ts';

/** Hex values are suggestions for a screen; only a swatch fixes a colour. */
export const COLOURS = {
  'pure-white': {
    label: 'Pure white',
    hex: '#FFFFFF',
    synonyms: words('white, pure white, stark white, optic white, bright white, snow white'),
  },
  'natural-white': {
    label: 'Natural white',
    hex: '#FAF8F2',
    synonyms: words(`natural white, off white, diamond white, silk white, soft white, warm white,
      pearl white`),
  },
  ivory: { label: 'Ivory', hex: '#F8F2E2', synonyms: words('ivory, eggshell') },
  cream: {
    label: 'Cream',
    hex: '#F3E8CE',
    synonyms: words('cream, creamy, warmer white, candlelight, ecru, vanilla'),
  },
  champagne: {
    label: 'Champagne',
    hex: '#EBD9BA',
    synonyms: words('champagne, champaign, pale gold, light gold'),
  },
  oyster: { label: 'Oyster', hex: '#E2DCD0', synonyms: words('oyster, pearl grey, pearl gray') },
  blush: {
    label: 'Blush',
    hex: '#F1D6D2',
    synonyms: words('blush, pink, pale pink, light pink, baby pink, soft pink, pastel pink'),
  },
  'dusty-rose': {
    label: 'Dusty rose',
    hex: '#C9959A',
    synonyms: words('dusty rose, dusky rose, dusty pink, dusky pink, rose pink, old rose, mauve'),
  },
  nude: {
    label: 'Nude',
    hex: '#D2AE92',
    synonyms: words('nude, sand, almond, mocha, beige, taupe, skin colour'),
  },
  red: { label: 'Red', hex: '#C1121F', synonyms: words('red, scarlet, crimson, ruby, cherry') },
  burgundy: {
    label: 'Burgundy',
    hex: '#6D1A2D',
    synonyms: words('burgundy, wine, maroon, dark red, deep red, oxblood, merlot, claret, bordeaux'),
  },
  navy: { label: 'Navy', hex: '#17254A', synonyms: words('navy, midnight, dark blue, deep blue') },
  royal: {
    label: 'Royal blue',
    hex: '#2448B0',
    synonyms: words('royal blue, blue, cobalt, sapphire, electric blue'),
  },
  'dusty-blue': {
    label: 'Dusty blue',
    hex: '#9FB6CD',
    synonyms: words(`dusty blue, powder blue, pale blue, light blue, baby blue, sky blue, ice blue,
      icy blue, pastel blue, soft blue, periwinkle`),
  },
  emerald: {
    label: 'Emerald',
    hex: '#0B6B4B',
    synonyms: words(`emerald, green, dark green, deep green, forest green, bottle green, hunter green, jade`),
  },
  sage: {
    label: 'Sage',
    hex: '#A7B598',
    synonyms: words(`sage, pistachio, mint, pale green, light green, pastel green, olive green, eucalyptus`),
  },
  teal: { label: 'Teal', hex: '#146C74', synonyms: words('teal, peacock, turquoise, aqua') },
  lilac: {
    label: 'Lilac',
    hex: '#C5B3DB',
    synonyms: words('lilac, lavender, light purple, pale purple, pastel purple'),
  },
  plum: { label: 'Plum', hex: '#552B4E', synonyms: words('plum, purple, aubergine, eggplant, violet') },
  fuchsia: {
    label: 'Fuchsia',
    hex: '#C8237A',
    synonyms: words('fuchsia, fushia, hot pink, bright pink, shocking pink, barbie pink, magenta'),
  },
  coral: { label: 'Coral', hex: '#F08872', synonyms: words('coral, peach, salmon, apricot, orange') },
  rust: { label: 'Rust', hex: '#A9502F', synonyms: words('rust, terracotta, burnt orange') },
  yellow: { label: 'Yellow', hex: '#EFD169', synonyms: words('yellow, lemon, butter, mustard, canary') },
  chocolate: { label: 'Chocolate', hex: '#4A2C21', synonyms: words('chocolate, brown, espresso') },
  gold: { label: 'Gold', hex: '#C9A64B', synonyms: words('gold, golden, antique gold, bronze') },
  'rose-gold': { label: 'Rose gold', hex: '#C9928A', synonyms: words('rose gold, copper') },
  silver: {
    label: 'Silver',
    hex: '#C4C7CC',
    synonyms: words('silver, silvery, platinum, grey, gray, pewter'),
  },
  charcoal: {
    label: 'Charcoal',
    hex: '#3C3D42',
    synonyms: words('charcoal, dark grey, dark gray, gunmetal'),
  },
  black: { label: 'Black', hex: '#121214', synonyms: words('black, onyx, jet, ebony') },
} as const satisfies Record<string, Named & { hex: string }>;

export type ColourName = keyof typeof COLOURS;

export const COLOUR_NAMES = Object.keys(COLOURS) as ColourName[];

export function colourNamed(name: ColourName): Colour {
  return { name, hex: COLOURS[name].hex };
}

/** A stored gown may hold a colour that is not in the catalogue; its name then speaks for itself. */
export function colourLabel({ name }: Colour): string {
  const known = COLOUR_NAMES.find((candidate) => candidate === name);
  return known ? COLOURS[known].label : name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

import { describe, expect, test } from 'vitest';
import { hexToRgb, type Rgb } from '../math/colour.ts';
import { distanceToSegment, type Vec2 } from '../math/vector.ts';
import { packChannels, planeOf } from '../raster/plane.ts';
import { needsCutout, readDress } from './read-dress.ts';
import type { Model, Sighting } from './sighting.ts';

// Flat pictures of a woman in a dress, described in the engine's units: x from her centre, y up from the floor.
const UNIT = 200;
const SIZE = { width: 340, height: 400 };
const toPixels = (x: number, y: number): Vec2 => [170 + x * UNIT, 370 - y * UNIT];
const [SKIN, HAIR, WALL] = ['#C08E6A', '#21150F', '#A8AAAC'].map(hexToRgb);

type Outline = [level: number, halfWidth: number][];

const BODY: Outline = [
  [1.45, 0.045],
  [1.41, 0.17],
  [1.28, 0.16],
  [1.11, 0.13],
  [0.9, 0.18],
];
const SKIRTS = {
  'ball-gown': [
    [1.11, 0.13],
    [0.9, 0.33],
    [0.6, 0.48],
    [0, 0.62],
  ],
  'a-line': [
    [1.11, 0.13],
    [0.9, 0.21],
    [0, 0.45],
  ],
  mermaid: [
    [1.11, 0.13],
    [0.9, 0.18],
    [0.52, 0.13],
    [0, 0.4],
  ],
  column: [
    [1.11, 0.13],
    [0.9, 0.18],
    [0, 0.19],
  ],
} satisfies Record<string, Outline>;
const EDGES = {
  straight: () => 1.33,
  sweetheart: (x: number) => Math.min(1.28 + x, 1.34),
  v: (x: number) => 1.27 + x * 1.6,
  square: (x: number) => (x < 0.09 ? 1.32 : 2),
};

function halfWidth(outline: Outline, y: number) {
  const next = outline.findIndex(([level]) => level <= y);
  if (next < 1) return -1;
  const [[above, from], [below, to]] = [outline[next - 1], outline[next]];
  return from + ((to - from) * (above - y)) / (above - below);
}

interface Look {
  skirt?: keyof typeof SKIRTS | 'trousers';
  neckline?: keyof typeof EDGES;
  hem?: number;
  sleevesTo?: number;
  cloth?: (x: number, y: number) => Rgb;
  tights?: boolean;
  light?: Rgb;
  isWorn?: boolean;
}

function plain(hex: string) {
  const colour = hexToRgb(hex);
  return () => colour;
}
const EMERALD = plain('#0B6B4B');

function paint(look: Look, signedX: number, y: number): Rgb | null {
  const { skirt = 'a-line', neckline = 'v', hem = 0, sleevesTo = 2, cloth = EMERALD, isWorn = true } = look;
  const x = Math.abs(signedX);
  const isArm = distanceToSegment(x, y, [0.18, 1.39], [0.33, 0.8]) < 0.038;
  const isLeg = y > 0 && y < 0.9 && Math.abs(x - 0.085) < 0.03 + y * 0.055;
  if (isArm && y > sleevesTo) return cloth(signedX, y);
  if (isArm && isWorn) return SKIN;
  if (x < halfWidth(BODY, y) && y < EDGES[neckline](x)) return cloth(signedX, y);
  if (skirt === 'trousers' ? isLeg : y > hem && x < halfWidth(SKIRTS[skirt], y)) return cloth(signedX, y);
  if (!isWorn) return null;
  if (isLeg) return look.tights ? cloth(signedX, y) : SKIN;
  if (Math.hypot(x / 0.08, (y - 1.61) / 0.11) < 1) return y > 1.66 ? HAIR : SKIN;
  return x < halfWidth(BODY, y) || (x < 0.045 && y > 1.4 && y < 1.55) ? SKIN : null;
}

function sight(look: Look): Sighting {
  const { light = [1, 1, 1], hem = 0, isWorn = true } = look;
  const colours = [];
  const mask = planeOf(SIZE, (index, column, row) => {
    colours[index] = paint(look, (column - 170) / UNIT, (370 - row) / UNIT);
    return Number(colours[index] !== null);
  });
  const channels = [0, 1, 2].map((nth) =>
    planeOf(SIZE, (index) => (colours[index] ?? WALL)[nth] * light[nth]),
  );
  const joint = (x: number, y: number, seen = 1) => ({ at: toPixels(x, y), depth: 0, seen });
  const side = (sign: number) => ({
    eye: joint(sign * 0.03, 1.62),
    shoulder: joint(sign * 0.18, 1.39),
    elbow: joint(sign * 0.246, 1.13),
    wrist: joint(sign * 0.305, 0.9),
    hip: joint(sign * 0.09, 0.9),
    knee: joint(sign * 0.085, 0.49),
    ankle: joint(sign * 0.085, 0.085, Number(hem > 0 || look.skirt === 'trousers')),
  });
  const model = {
    pose: { nose: joint(0, 1.58), left: side(1), right: side(-1) },
    mask,
    hasFace: true,
    isCutOff: false,
  };
  return {
    pixels: packChannels(...channels),
    models: isWorn ? [model as Model] : [],
    cutout: isWorn ? null : mask,
  };
}

function read(look: Look) {
  const outcome = readDress(sight(look));
  if ('obstacle' in outcome) throw new Error(outcome.obstacle);
  return { ...outcome.reading.choices, colour: outcome.reading.colour.name, swatch: outcome.swatch };
}

describe('a dress that is worn @thorough', { timeout: 30_000 }, () => {
  test.each([
    ['ball-gown', 'sweetheart'],
    ['a-line', 'v'],
    ['mermaid', 'straight'],
    ['column', 'square'],
  ] as const)('%s with a %s neckline', (skirt, neckline) => {
    expect(read({ skirt, neckline })).toMatchObject({
      silhouette: skirt,
      neckline,
      hem: 'floor',
      sleeveLength: 'none',
      colour: 'emerald',
      swatch: null,
    });
  });

  test.each([
    ['mini', 0.68, 'short', 1.27],
    ['knee', 0.49, 'elbow', 1.14],
    ['midi', 0.33, 'long', 0.9],
  ])('a %s hem at %d, and %s sleeves', (hem, level, sleeveLength, sleevesTo) => {
    expect(read({ hem: level, sleevesTo })).toMatchObject({ hem, sleeveLength });
  });

  test('finds the hem over tights of the same colour', () => {
    expect(read({ hem: 0.49, tights: true, cloth: plain('#121214') })).toMatchObject({
      hem: 'knee',
      colour: 'black',
    });
  });

  test('white under a warm lamp is white, and blush in daylight stays blush', () => {
    expect(read({ cloth: plain('#FAFAFA'), light: [1, 0.88, 0.72] }).colour).toMatch(/white|ivory/);
    expect(read({ cloth: plain('#F1D6D2') }).colour).toBe('blush');
  });

  const folded = (colour: Rgb, x: number): Rgb => {
    const shade = 0.9 + 0.1 * Math.sin(x * 50);
    return [colour[0] * shade, colour[1] * shade, colour[2] * shade];
  };

  test('folds are not a pattern', () => {
    expect(read({ cloth: (x) => folded(hexToRgb('#C1121F'), x) })).toMatchObject({
      colour: 'red',
      swatch: null,
    });
  });

  test('a print gives a swatch with its colours and without the folds', () => {
    const stripe = (y: number) => hexToRgb(Math.sin(y * 90) > 0 ? '#2448B0' : '#E0E0E0');
    const { swatch } = read({ cloth: (x, y) => folded(stripe(y), x) });
    if (!swatch) throw new Error('No swatch');
    const reds = (pick: (nth: number) => number) =>
      Array.from({ length: 200 }, (_, nth) => swatch.data[pick(nth + 28) * 4]);
    const down = reds((row) => row * swatch.width + 128);
    expect(Math.max(...down) - Math.min(...down)).toBeGreaterThan(120);
    const palest = down.indexOf(Math.max(...down)) + 28;
    const across = reds((column) => palest * swatch.width + column);
    expect(Math.min(...across) / Math.max(...across)).toBeGreaterThan(0.92);
  });

  test('trousers are refused', () => {
    expect(readDress(sight({ skirt: 'trousers' }))).toEqual({ obstacle: 'trousers' });
  });
});

describe('with nobody in the photo', { timeout: 30_000 }, () => {
  test.each([
    ['mermaid', 0, 'floor'],
    ['a-line', 0.49, 'knee'],
  ] as const)('the outline alone gives %s', (skirt, level, hem) => {
    expect(read({ skirt, hem: level, isWorn: false })).toMatchObject({
      silhouette: skirt,
      hem,
      neckline: 'v',
      colour: 'emerald',
    });
  });

  test('flecks round the cut-out change nothing', () => {
    const clean = sight({ isWorn: false });
    const isFleck = (x: number, y: number) => Math.sin(x * 0.9) * Math.sin(y * 0.7) > 0.6;
    const cutout = planeOf(SIZE, (index, x, y) => clean.cutout?.values[index] || Number(isFleck(x, y)));
    expect(readDress({ ...clean, cutout })).toMatchObject({
      reading: { choices: { silhouette: 'a-line', hem: 'floor' } },
    });
  });

  test('a cupboard is no dress', () => {
    const cutout = planeOf(SIZE, (_, x, y) => Number(x > 110 && x < 230 && y > 40 && y < 360));
    expect(readDress({ ...sight({ isWorn: false }), cutout })).toEqual({ obstacle: 'no-dress' });
  });

  test('the cut-out is asked for, and its absence is the cause given', () => {
    const empty = { ...sight({ isWorn: false }), cutout: null };
    expect([needsCutout(empty.models), needsCutout(sight({}).models)]).toEqual([true, false]);
    expect(readDress(empty)).toEqual({ obstacle: 'cutout-unavailable' });
  });
});

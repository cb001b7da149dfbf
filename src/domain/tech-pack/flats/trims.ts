import { mix, steps } from '../../cut/between.ts';
import type { Cut } from '../../cut/cut.ts';
import { HEM_BAND_CM, isOnePiece, WAIST_BAND_CM } from '../../cut/trimmings.ts';
import type { TrimKind, TrimPlace } from '../../gown/gown.ts';
import type { Block } from './block.ts';
import { bodiceOutline, keyhole } from './bodice.ts';
import { isInside, ring, shifted, smooth, wobble } from './curves.ts';
import { boxOf, lines, type Mark, type Point, type Side } from './drawing.ts';
import { slitOutline } from './skirt.ts';
import { surfaceOf } from './skirt-surface.ts';
import { onSleeves, sleeveOf } from './sleeves.ts';

type Spread = Exclude<TrimKind, 'bow' | 'belt'>;

const rosette = (petals: number, radius: number, depth: number): Point[] =>
  steps(0, 2 * Math.PI, petals * 4).map((angle) => {
    const reach = radius * (1 - depth + depth * Math.abs(Math.sin((angle * petals) / 2)));
    return [reach * Math.sin(angle), reach * Math.cos(angle)];
  });

/** The sign for each trim, about its own centre. */
export const TRIM_SIGNS: Record<Spread, Point[][]> = {
  beads: [
    [-0.4, 0.3],
    [0.4, 0.3],
    [0, -0.4],
  ].map(([x = 0, y = 0]) => ring([x, y], 0.13, 5)),
  sequins: [ring([0, 0], 0.5, 8), ring([0, 0], 0.06, 3)],
  crystals: [ring([0, 0], 0.45, 4, 0.75)],
  pearls: [ring([0, 0], 0.4, 8)],
  embroidery: [steps(0, 8, 16).map((turn) => [0.12 * turn * Math.cos(turn), 0.12 * turn * Math.sin(turn)])],
  lace: [rosette(8, 1.1, 0.25), ring([0, 0], 0.45, 8)],
  flowers: [rosette(5, 1.25, 0.7)],
  feathers: [
    smooth([0, -1.6], [0.35, 0], [0, 1.8]),
    ...[-0.9, -0.1, 0.7].map((y): Point[] => [
      [-0.4, y + 0.8],
      [0.3, y],
      [0.9, y + 0.8],
    ]),
  ],
  glitter: [
    [
      [-0.4, 0],
      [0.4, 0],
    ],
    [
      [0, -0.4],
      [0, 0.4],
    ],
  ],
};

function scatter(outline: readonly Point[], spacing: number, seed: number): Point[] {
  const { left, top, right, bottom } = boxOf(outline);
  const points: Point[] = [];
  for (let row = 0, y = top + spacing * wobble(seed); y < bottom; row++, y += spacing * 0.87) {
    for (let x = left + spacing * (wobble(seed + 1) + (row % 2) / 2 - 1); x < right; x += spacing) {
      if (ring([x, y], 1.1, 4, 1.4).every((corner) => isInside(corner, outline))) points.push([x, y]);
    }
  }
  return points;
}

type Region = { outline: Point[]; sparseness: number };

function regionsOf(cut: Cut, block: Block, side: Side): Record<TrimPlace, Region[]> {
  const { skirt } = cut;
  const { across, along, downTo } = surfaceOf(skirt, side);
  const band = (from: number, to: number, sparseness: number): Region => ({
    outline: [...across(from), ...along(1, from, to), ...across(to).reverse(), ...along(-1, to, from)],
    sparseness,
  });
  const bodice = [{ outline: bodiceOutline(cut, block, side), sparseness: 1 }];
  const sleeves =
    cut.bodice.sleeveCount > 0
      ? onSleeves(cut, side, sleeveOf(cut, block).outline).map((outline) => ({ outline, sparseness: 1 }))
      : [];
  const length = side === 'front' ? skirt.frontLength : skirt.backLength - skirt.train;
  return {
    bodice,
    waist: [
      {
        outline: [
          ...shifted(across(0), 0, -WAIST_BAND_CM / 2),
          ...shifted(across(0), 0, WAIST_BAND_CM / 2).reverse(),
        ],
        sparseness: 0.7,
      },
    ],
    sleeves,
    skirt: [band(0, 1, 2)],
    hem: [band(1 - Math.min(HEM_BAND_CM / length, 0.5), 1, 1.2)],
    train: side === 'back' && skirt.train > 0 ? [band(downTo(25), 1, 1.5)] : [],
    'all-over': [...bodice, ...sleeves, band(0, 1, 2)],
  };
}

/** Signs over each trim's place, closer together for a denser one. Nothing is drawn below `lowest`. */
export function drawTrims(cut: Cut, block: Block, side: Side, lowest = -Infinity): Mark[] {
  if (cut.gown.trims.length === 0) return [];
  const regions = regionsOf(cut, block, side);
  const holes = [keyhole(cut, block, side), side === 'front' ? slitOutline(cut) : []];
  const isOnCloth = (point: Point): boolean =>
    -point[1] > lowest + 2 && !holes.some((hole) => isInside(point, hole));
  return cut.gown.trims.flatMap(({ kind, where, density }, index) => {
    if (isOnePiece(kind)) return [];
    const places = regions[where].flatMap(({ outline, sparseness }) =>
      scatter(outline, mix(5.5, 2.8, density) * sparseness, index * 7),
    );
    return [
      lines(
        'trim',
        ...places.filter(isOnCloth).flatMap(([x, y]) => TRIM_SIGNS[kind].map((line) => shifted(line, x, y))),
      ),
    ];
  });
}

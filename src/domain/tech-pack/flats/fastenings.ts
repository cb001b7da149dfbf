import { mix, steps } from '../../cut/between.ts';
import { BUTTON_SPACING_CM, KEYHOLE } from '../../cut/bodice.ts';
import type { Cut } from '../../cut/cut.ts';
import { beltWidth, bowWidth } from '../../cut/trimmings.ts';
import type { Closure } from '../../gown/gown.ts';
import type { Block } from './block.ts';
import { bothSides, mirrored, ring, shifted, smooth } from './curves.ts';
import { lines, type Mark, type Point, type Side, shapes } from './drawing.ts';
import { surfaceOf } from './skirt-surface.ts';

const rungs = (top: number, bottom: number, spacing: number): number[] =>
  steps(top, bottom, Math.max(Math.round((bottom - top) / spacing), 1));

const CLOSURES: Record<Closure, (top: number, bottom: number) => Mark[]> = {
  zip: (top, bottom) => [
    lines('stitch', [
      [-0.5, top],
      [-0.5, bottom],
      [0.5, bottom],
      [0.5, top],
    ]),
    shapes('seam', 'cloth', ring([0, top + 1.6], 0.4, 10, 1.1)),
  ],
  buttons: (top, bottom) => [
    shapes('seam', 'cloth', ...rungs(top + 0.8, bottom, BUTTON_SPACING_CM).map((y) => ring([0, y], 0.5))),
  ],
  'lace-up'(top, bottom): Mark[] {
    const eyes = rungs(top + 1, bottom, 2.6).map((y): Point => [mix(3, 1.1, (y - top) / (bottom - top)), y]);
    const lace = eyes.map(([x, y], index): Point => [index % 2 ? -x : x, y]);
    return [
      shapes('seam', 'inside', [[3, top + 0.3], ...eyes, ...mirrored(eyes).reverse(), [-3, top + 0.3]]),
      lines(
        'seam',
        ...bothSides(lace),
        ...bothSides(smooth([0, bottom], [1.4, bottom + 3], [1.8, bottom + 8])),
      ),
      shapes('seam', 'cloth', ...[...eyes, ...mirrored(eyes)].map((eye) => ring(eye, 0.3))),
    ];
  },
};

export function drawClosure({ gown, bodice }: Cut, { y }: Block): Mark[] {
  const atNape = bodice.napeButtons
    ? { keyhole: [1.44, KEYHOLE.top + 0.015], collar: [1.463, 1.476] }[bodice.napeButtons]
    : [];
  return [
    ...CLOSURES[gown.closure](-bodice.closure.top, -bodice.closure.bottom),
    ...atNape.map((level) => shapes('seam', 'cloth', ring([0, y(level)], 0.5))),
  ];
}

function bow(y: number, width: number): Mark[] {
  const scaled = (points: Point[]): Point[] =>
    points.map(([x, down]) => [(x * width) / 2, y + (down * width) / 2]);
  const loop = scaled(
    smooth([0.08, -0.08], [0.55, -0.36], [0.94, -0.38], [1, 0], [0.92, 0.32], [0.5, 0.28], [0.08, 0.08]),
  );
  const tail = scaled([
    ...smooth([0.1, 0], [0.55, 1], [0.85, 2.4]),
    ...smooth([0.35, 2.8], [0.16, 1.2], [0, 0.1]),
  ]);
  return [
    shapes('outline', 'cloth', ...bothSides(tail)),
    shapes('outline', 'cloth', ...bothSides(loop)),
    lines(
      'fold',
      ...[-0.16, 0.12].flatMap((down) =>
        bothSides(
          scaled([
            [0.14, down / 4],
            [0.6, down],
          ]),
        ),
      ),
    ),
    shapes('outline', 'cloth', scaled(ring([0, 0], 0.13, 14, 0.17))),
  ];
}

/** A belt goes all round the waist seam, and a bow sits on the back of it. */
export function drawBeltAndBow({ gown, skirt }: Cut, side: Side): Mark[] {
  const seam = surfaceOf(skirt, side)
    .across(0)
    .map(([x, y]): Point => [x * 1.02, y]);
  const [belt, tied] = ['belt', 'bow'].map((kind) => gown.trims.find((trim) => trim.kind === kind));
  return [
    ...(belt
      ? [shapes('outline', 'cloth', [...shifted(seam, 0, -beltWidth(belt)), ...seam.toReversed()])]
      : []),
    ...(tied && side === 'back' ? bow(-skirt.seam.height - 1, bowWidth(tied)) : []),
  ];
}

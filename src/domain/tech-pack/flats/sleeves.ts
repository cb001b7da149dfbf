import { clamp, mix, steps } from '../../cut/between.ts';
import { SLEEVE_DROP_CM } from '../../cut/bodice.ts';
import type { Cut } from '../../cut/cut.ts';
import type { SleeveShape } from '../../gown/gown.ts';
import type { Block } from './block.ts';
import { mirrored, wobble } from './curves.ts';
import { lines, type Mark, type Point, type Side, shapes } from './drawing.ts';

const ARM_ANGLE = 0.42;
export const CUFF_CM = 4;
const PUFF_CM = 19;

/** How far each shape stands off her arm, by centimetres down a sleeve of some length. */
const STANDOFF: Record<SleeveShape, (down: number, length: number) => number> = {
  fitted: () => 0,
  puff: (down, length) =>
    3.6 *
    Math.sqrt(Math.max(Math.sin(Math.PI * clamp((down + 2) / (Math.min(length - 1.5, PUFF_CM) + 2))), 0)),
  bishop: (down, length) =>
    4.2 * clamp(down / (length * 0.8)) * Math.sqrt(clamp((length - CUFF_CM - down) / 4)),
  bell: (down, length) => 6.5 * clamp((down / length - 0.35) / 0.65) ** 1.7,
  flutter: (down, length) => (4.5 * down) / length,
};

export interface Sleeve {
  outline: Point[];
  /** `down` is in centimetres, and `over` runs from -1 at the inner edge to 1 at the outer. */
  at(down: number, over: number): Point;
}

/** The sleeve on the viewer's right. */
export function sleeveOf({ gown, body, bodice }: Cut, { tip, underarm }: Block): Sleeve {
  const [sine, cosine] = [Math.sin(ARM_ANGLE), Math.cos(ARM_ANGLE)];
  const length = bodice.sleeveLength;
  const start = bodice.hasShoulders ? 0 : SLEEVE_DROP_CM;
  const radius = (body.upperArm / (2 * Math.PI)) * 1.08;
  const root = Math.max(tip[0], underarm[0] - 0.5) + 1.6;
  const isLoose = gown.sleeves.shape === 'bell' || gown.sleeves.shape === 'flutter';
  const at = (down: number, over: number): Point => {
    const half =
      radius * mix(1, 0.6, (start + down) / body.armLength) + STANDOFF[gown.sleeves.shape](down, length);
    const ripple = isLoose ? 0.5 * Math.sin(over * 3 * Math.PI) : 0;
    const along = start + down + (down / length) ** 4 * (0.7 * (1 - over ** 2) + ripple);
    // The head rounds off into the shoulder.
    const head = start ? 0 : (1 - Math.sqrt(1 - (1 - clamp(down / 7)) ** 2)) * clamp(over);
    const out = over * half - radius;
    const [x, y] = [root + along * sine + out * cosine, tip[1] + along * cosine - out * sine];
    return [mix(x, tip[0], head), mix(y, tip[1], head)];
  };
  const downs = steps(0, 1, 60).map((share) => share ** 1.4 * length);
  const inner = downs.filter((down) => start > 0 || down >= Math.min(length, 9)).map((down) => at(down, -1));
  return {
    at,
    outline: [
      ...downs.map((down) => at(down, 1)),
      ...steps(1, -1, 24).map((over) => at(length, over)),
      ...inner.reverse(),
      ...(start ? [] : [[tip[0] - 3, tip[1] + 3] as const]),
    ],
  };
}

/** A line of the right-hand sleeve, on each arm that has a sleeve. */
export function onSleeves({ bodice }: Cut, side: Side, line: Point[]): Point[][] {
  const arms = side === 'front' ? [line, mirrored(line)] : [mirrored(line), line];
  return arms.slice(0, bodice.sleeveCount);
}

export function drawSleeves(cut: Cut, block: Block, side: Side): Mark[] {
  const { shape, sheer } = cut.gown.sleeves;
  const length = cut.bodice.sleeveLength;
  if (length === 0) return [];
  const { at, outline } = sleeveOf(cut, block);
  const round = (down: number): Point[] => steps(-1, 1, 24).map((over) => at(down, over));
  const folds = (from: number, reach: number): Point[][] =>
    steps(-0.66, 0.66, 4).map((over, index) =>
      steps(from, from + reach * mix(0.6, 1, wobble(index)), 6).map((down) => at(down, over)),
    );
  const band = Math.min(length - 1.5, PUFF_CM);
  const details: Record<SleeveShape, { seams: Point[][]; folds: Point[][] }> = {
    fitted: { seams: [], folds: [] },
    puff: { seams: [round(band)], folds: [...folds(0.5, band * 0.35), ...folds(band, -band * 0.3)] },
    bishop: { seams: [round(length - CUFF_CM)], folds: folds(length - CUFF_CM, -length * 0.3) },
    bell: { seams: [], folds: folds(length, -length * 0.4) },
    flutter: { seams: [], folds: folds(length, -length * 0.75) },
  };
  const placed = (each: Point[][]): Point[][] => each.flatMap((line) => onSleeves(cut, side, line));
  return [
    shapes('outline', sheer ? 'sheer' : 'cloth', ...placed([outline])),
    lines('seam', ...placed(details[shape].seams)),
    lines('fold', ...placed(details[shape].folds)),
    lines('stitch', ...placed([round(length - 0.8)])),
  ];
}

import { LEVEL } from '../body/shape.ts';
import { mean, quantile } from '../math/scalar.ts';
import type { Plane } from '../raster/plane.ts';
import type { Obstacle } from './reading.ts';
import type { Arm, Stand } from './stand.ts';

/** A sample size, seen from the front, in units. */
const WAIST_WIDTH = 0.27;
const UNSHAPED_WIDTH = 0.4;
/** Where sleeves would hang, if it had any. */
const ARMS = [-1, 1].map(
  (side): Arm => [
    [side * 0.18, LEVEL.shoulder],
    [side * 0.215, 1.13],
    [side * 0.24, 0.9],
  ],
);

interface Row {
  row: number;
  centre: number;
  width: number;
}

/** The widest stretch of each row of the mask. */
function outlineOf({ width, height, values }: Plane): Row[] {
  return Array.from({ length: height }, (_, row) => {
    const widest = { row, centre: 0, width: 0 };
    for (let x = 0, run = 0; x < width; x++) {
      run = values[row * width + x] > 0.5 ? run + 1 : 0;
      if (run > widest.width) Object.assign(widest, { centre: x - run / 2, width: run });
    }
    return widest;
  });
}

/** The longest unbroken part of the outline, without the hook, neck or pole at its ends. */
function garmentRows(outline: Row[]): Row[] {
  const widths = outline.map(({ width }) => width).filter((width) => width > 0);
  const least = quantile(widths.slice(0, widths.length / 2), 0.5) * 0.45;
  let [longest, current]: Row[][] = [[], []];
  for (const row of outline) {
    if (row.width > least) current.push(row);
    else current = [];
    if (current.length > longest.length) longest = current;
  }
  return longest;
}

const part = (rows: Row[], from: number, to: number): Row[] =>
  rows.slice(rows.length * from, rows.length * to);
const widthsOf = (rows: Row[]): number[] => rows.map(({ width }) => width);

/** A dress hangs straight, is two to seven bodices long, is no narrower below than above, and is not a box. */
function isDressShaped(rows: Row[]): boolean {
  const [bodice, skirt] = [part(rows, 0.05, 0.3), part(rows, 0.6, 0.95)].map((some) =>
    quantile(widthsOf(some), 0.5),
  );
  const body = part(rows, 0.05, 0.75);
  const centre = quantile(
    body.map((row) => row.centre),
    0.5,
  );
  const sway = mean(body.map((row) => Math.abs(row.centre - centre) / row.width));
  const widths = widthsOf(part(rows, 0.08, 0.92));
  const shaping = quantile(widths, 0.95) / quantile(widths, 0.05);
  const length = rows.length / bodice;
  return length > 1.6 && length < 7 && skirt > bodice * 0.7 && sway < 0.07 && shaping > 1.12;
}

/** Sizes up a dress with nobody in it by its outline alone. */
export function standOnHanger(cutout: Plane): Stand | Obstacle {
  const rows = garmentRows(outlineOf(cutout));
  if (rows.length < cutout.height * 0.25 || !isDressShaped(rows)) return 'no-dress';

  const bust = Math.max(...widthsOf(part(rows, 0, 0.2)));
  const waist = rows
    .slice(bust * 0.45, Math.min(bust * 1.35, rows.length * 0.6))
    .reduce((a, b) => (b.width < a.width ? b : a));
  const hasWaist = waist.width < bust * 0.88;
  const unit = waist.width / (hasWaist ? WAIST_WIDTH : UNSHAPED_WIDTH);
  const shoulderRow = hasWaist
    ? waist.row - (LEVEL.shoulder - LEVEL.waist) * unit
    : rows[0].row + 0.04 * unit;
  return {
    placement: { unit, shoulders: [waist.centre, shoulderRow], hipX: waist.centre },
    mask: cutout,
    arms: ARMS,
    person: null,
  };
}

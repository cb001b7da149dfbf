import { LEVEL } from '../body/shape.ts';
import { mean, quantile } from '../math/scalar.ts';
import type { Plane } from '../raster/plane.ts';
import type { Obstacle } from './reading.ts';
import type { Arm, Stand } from './stand.ts';

/** A sample size seen from the front, in units. */
const SAMPLE = { shoulders: 0.37, waist: 0.28, top: 1.445 };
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
  /** From the leftmost edge to the rightmost, across any gaps. */
  span: number;
  /** The widest unbroken stretch. */
  width: number;
}

function outlineOf({ width, height, values }: Plane): Row[] {
  return Array.from({ length: height }, (_, row) => {
    let [first, last, run, widest] = [width, 0, 0, 0];
    for (let x = 0; x < width; x++) {
      run = values[row * width + x] > 0.5 ? run + 1 : 0;
      if (run > 0) [first, last, widest] = [Math.min(first, x), x + 1, Math.max(widest, run)];
    }
    return { row, centre: (first + last) / 2, span: Math.max(last - first, 0), width: widest };
  });
}

const part = (rows: Row[], from: number, to: number): Row[] =>
  rows.slice(rows.length * from, rows.length * to);
const spansOf = (rows: Row[]): number[] => rows.map(({ span }) => span);
const median = (values: number[]): number => quantile(values, 0.5);

/** The longest unbroken part of the outline, without the hook, neck or pole at its ends. */
function garmentRows(outline: Row[]): Row[] {
  const least =
    median(
      spansOf(
        part(
          outline.filter(({ span }) => span > 0),
          0,
          0.4,
        ),
      ),
    ) * 0.5;
  let [longest, current]: Row[][] = [[], []];
  for (const row of outline) {
    if (row.span > least) current.push(row);
    else current = [];
    if (current.length > longest.length) longest = current;
  }
  return longest;
}

/** A dress hangs straight, is longer than it is broad, has a skirt in one piece, and is not a box. */
function isDressShaped(rows: Row[]): boolean {
  const bodice = median(spansOf(part(rows, 0.03, 0.2)));
  const skirt = median(part(rows, 0.6, 0.95).map(({ width }) => width));
  const body = part(rows, 0.05, 0.75);
  const centre = median(body.map((row) => row.centre));
  const sway = mean(body.map((row) => Math.abs(row.centre - centre) / row.span));
  const spans = spansOf(part(rows, 0.08, 0.92));
  const shaping = quantile(spans, 0.95) / quantile(spans, 0.05);
  const length = rows.length / bodice;
  return length > 1.4 && length < 7 && skirt > bodice * 0.6 && sway < 0.07 && shaping > 1.12;
}

/** Sizes up a dress with nobody in it by its outline alone. */
export function standOnHanger(cutout: Plane): Stand | Obstacle {
  const rows = garmentRows(outlineOf(cutout));
  if (rows.length < cutout.height * 0.25 || !isDressShaped(rows)) return 'no-dress';

  const top = rows[0].row;
  const shoulders = quantile(spansOf(part(rows, 0, 0.12)), 0.7);
  const waist = rows
    .slice(shoulders * 0.55, Math.min(shoulders * 1.25, rows.length * 0.6))
    .reduce((a, b) => (b.width < a.width ? b : a));
  // Sleeves, a dropped waist or a loose cut can each spoil one measure, so three vote. No hem is below the floor.
  const byHeight = (waist.row - top) / (SAMPLE.top - LEVEL.waist);
  const unit = Math.max(
    median([byHeight, shoulders / SAMPLE.shoulders, waist.width / SAMPLE.waist]),
    rows.length / (SAMPLE.top + 0.1),
  );
  const centre = median(part(rows, 0.05, 0.4).map((row) => row.centre));
  // A strapless dress that is clipped up has nothing at the shoulders.
  const isLowCut = byHeight < unit * 0.8 && waist.width < shoulders * 0.9;
  const shoulderRow = isLowCut
    ? waist.row - (LEVEL.shoulder - LEVEL.waist) * unit
    : top + (SAMPLE.top - LEVEL.shoulder) * unit;
  return {
    placement: { unit, shoulders: [centre, shoulderRow], hipX: centre },
    mask: cutout,
    arms: ARMS,
    person: null,
  };
}

/** In centimetres: x from her centre line to the viewer's right, y down from the floor, so that she is above it. */
export type Point = readonly [x: number, y: number];
export type Side = 'front' | 'back';

const INK = '#1c1917';
export const CALLOUT_INK = '#9a3324';

/** Widths and dashes are in tenths of the drawing's text size, so they look the same at any scale. */
export const PENS = {
  outline: { colour: INK, width: 1.25, dash: [], meaning: 'Edge' },
  seam: { colour: INK, width: 0.7, dash: [], meaning: 'Seam' },
  fold: { colour: '#78716c', width: 0.45, dash: [], meaning: 'Fold or gather' },
  stitch: { colour: INK, width: 0.45, dash: [2.4, 1.8], meaning: 'Stitching' },
  hidden: { colour: INK, width: 0.8, dash: [0.3, 1.9], meaning: 'Inside: boning, pocket' },
  trim: { colour: '#44403c', width: 0.45, dash: [], meaning: null },

  callout: { colour: CALLOUT_INK, width: 0.5, dash: [], meaning: null },
} as const satisfies Record<
  string,
  { colour: string; width: number; dash: number[]; meaning: string | null }
>;

export const FILLS = { cloth: '#ffffff', inside: '#dcd8d3', sheer: '#e6eef4' } as const;

export interface Mark {
  /** SVG path data. */
  path: string;
  pen: keyof typeof PENS;
  fill?: keyof typeof FILLS;
}

export interface Label {
  /** On the baseline. */
  at: Point;
  text: string;
  anchor: 'start' | 'middle' | 'end';
  /** It reads upwards. */
  isUpright?: true;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Marks are painted in order, and a filled one hides what is under it. */
export interface Drawing {
  title: string;
  box: Box;
  marks: Mark[];
  labels: Label[];
  textSize: number;
}

const pathOf = (points: readonly Point[]): string =>
  points.map(([x, y], index) => `${index ? 'L' : 'M'}${x.toFixed(2)} ${y.toFixed(2)}`).join('');

export function lines(pen: Mark['pen'], ...each: readonly (readonly Point[])[]): Mark {
  return { path: each.map(pathOf).join(''), pen };
}

export function shapes(
  pen: Mark['pen'],
  fill: NonNullable<Mark['fill']>,
  ...each: readonly (readonly Point[])[]
): Mark {
  return { path: each.map((points) => `${pathOf(points)}Z`).join(''), pen, fill };
}

export function boxOf(points: readonly Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export function pointsOf(marks: readonly Mark[]): Point[] {
  return marks.flatMap(({ path }) =>
    [...path.matchAll(/[ML]([^ ]+) ([^MLZ]+)/g)].map(([, x, y]): Point => [Number(x), Number(y)]),
  );
}

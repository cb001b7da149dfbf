import { ring } from './curves.ts';
import {
  type Box,
  boxOf,
  type Drawing,
  type Label,
  lines,
  type Mark,
  type Point,
  pointsOf,
} from './drawing.ts';

/** A length between two points, written on a line to the left of the drawing or under it. */
export interface Span {
  text: string;
  from: Point;
  to: Point;
}

export interface Callouts {
  /** Nearest the drawing first. */
  heights?: Span[];
  width?: Span | undefined;
  /** Written in a column to the right, each with a line to its point. */
  notes?: { text: string; at: Point }[];
}

/** To half a centimetre, which is as fine as a design dimension is known. */
export const cm = (length: number): string => `${Math.round(length * 2) / 2} cm`;

/** Generous for the faces in use, since the drawing cannot measure its text. */
const LETTER_WIDTH = 0.56;

function arrow([x, y]: Point, [dx, dy]: Point, size: number): Point[] {
  const [long, wide] = [size * 0.55, size * 0.17];
  return [
    [x + dx * long - dy * wide, y + dy * long - dx * wide],
    [x, y],
    [x + dx * long + dy * wide, y + dy * long + dx * wide],
  ];
}

function cornersOf({ at: [x, y], text, anchor, isUpright }: Label, size: number): Point[] {
  const length = text.length * size * LETTER_WIDTH;
  const start = -length * { start: 0, middle: 0.5, end: 1 }[anchor];
  return isUpright
    ? [
        [x - size, y + start],
        [x, y + start + length],
      ]
    : [
        [x + start, y - size],
        [x + start + length, y + size * 0.3],
      ];
}

function padded({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** Sets callouts round the marks, clear of them and of each other. */
export function annotate(
  title: string,
  drawn: Mark[],
  { heights = [], width, notes = [] }: Callouts,
  textSize: number,
): Drawing {
  const points = pointsOf(drawn.filter(({ pen, fill }) => fill || pen === 'outline' || pen === 'seam'));
  const bounds = boxOf(points);
  const rules: Point[][] = [];
  const labels: Label[] = [];

  heights.forEach(({ text, from, to }, index) => {
    const x = bounds.left - textSize * (1 + index * 2);
    const [top, foot]: [Point, Point] = [
      [x, from[1]],
      [x, to[1]],
    ];
    rules.push([top, foot], arrow(top, [0, 1], textSize), arrow(foot, [0, -1], textSize));
    rules.push(...[from, to].map((end): Point[] => [[x - textSize * 0.3, end[1]], end]));
    labels.push({
      at: [x - textSize * 0.45, (from[1] + to[1]) / 2],
      text,
      anchor: 'middle',
      isUpright: true,
    });
  });

  if (width) {
    const y = bounds.bottom + textSize;
    const [start, end]: [Point, Point] = [
      [width.from[0], y],
      [width.to[0], y],
    ];
    rules.push([start, end], arrow(start, [1, 0], textSize), arrow(end, [-1, 0], textSize));
    rules.push(
      ...[width.from, width.to].map(([x, from]): Point[] => [
        [x, from + textSize * 0.3],
        [x, y + textSize * 0.3],
      ]),
    );
    labels.push({ at: [(start[0] + end[0]) / 2, y + textSize * 1.3], text: width.text, anchor: 'middle' });
  }

  let above = -Infinity;

  for (const { text, at } of notes.toSorted((one, other) => one.at[1] - other.at[1])) {
    const y = Math.max(at[1], above + textSize * 1.6);
    // As near as the drawing's width allows here, which beside a bodice is much nearer than its hem.
    const x = boxOf([at, ...points.filter((point) => point[1] < y + textSize * 3)]).right + textSize * 1.8;
    rules.push(ring(at, textSize * 0.09, 6), [at, [x - textSize * 1.2, y], [x - textSize * 0.3, y]]);
    labels.push({ at: [x, y + textSize * 0.35], text, anchor: 'start' });
    above = y;
  }

  const box = boxOf([
    [bounds.left, bounds.top],
    [bounds.right, bounds.bottom],
    ...rules.flat(),
    ...labels.flatMap((label) => cornersOf(label, textSize)),
  ]);
  const marks = [...drawn, lines('callout', ...rules)].filter(({ path }) => path.startsWith('M'));
  return { title, box: padded(box, textSize * 0.5), marks, labels, textSize };
}

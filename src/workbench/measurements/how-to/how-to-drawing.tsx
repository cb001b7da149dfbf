import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { MeasurementName } from '../../../domain/measurements/list.ts';
import { FIGURE, type Shape } from './figure.ts';
import { curve, type Points, pointsOf } from './path.ts';
import { TAPES } from './tapes.ts';

const ASPECT = 3 / 4;
const FLOOR = 170;
/** How far a girth's near side dips, as a share of its width. */
const DIP = 0.11;

const PAINTS: Record<Shape['paint'], string> = {
  skin: 'fill-card stroke-muted',
  cloth: 'fill-rule stroke-muted',
  hair: 'fill-edge stroke-muted',
  line: 'fill-none stroke-edge',
};

/** The near half of a girth, or with -1 the far half. */
function arc(points: Points, half: 1 | -1): string {
  const [[fromX, fromY] = [0, 0], [toX, toY] = [0, 0]] = pointsOf(points);
  const [x, y] = [(fromY - toY) * DIP * half, (toX - fromX) * DIP * half];
  return `M${fromX},${fromY}C${fromX + x},${fromY + y} ${toX + x},${toY + y} ${toX},${toY}`;
}

/** It shows what the words beside it say, so it is not read out. */
export function HowToDrawing({
  name,
  className,
}: {
  name: MeasurementName;
  className?: string;
}): ReactElement {
  const { side, frame, lies, points, marks } = TAPES[name];
  const [x, y, height] = frame;
  const width = height * ASPECT;
  // Lines keep their weight on the page, however close the frame.
  const pen = height / 190;
  const tape = lies === 'round' ? arc(points, 1) : curve(points);
  const ends =
    lies === 'along' ? pointsOf(points).filter((_, at, all) => at === 0 || at === all.length - 1) : [];
  return (
    <svg
      aria-hidden
      viewBox={`${x - width / 2} ${y - height / 2} ${width} ${height}`}
      fill="none"
      strokeWidth={pen * 0.9}
      strokeLinejoin="round"
      className={clsx('aspect-3/4 bg-linen', className)}
    >
      <path d={`M-70,${FLOOR}H70`} className="stroke-edge" />
      {FIGURE[side].map(({ paint, path }) => (
        <path key={path} d={path} strokeLinecap="round" className={PAINTS[paint]} />
      ))}
      {marks.map((mark) => (
        <path key={mark} d={curve(mark)} strokeDasharray={`${pen * 3} ${pen * 2}`} className="stroke-ink" />
      ))}
      {lies === 'round' && <path d={arc(points, -1)} strokeDasharray={pen * 2} className="stroke-accent" />}
      <path d={tape} strokeWidth={pen * 4.4} className="stroke-accent" />
      <path
        d={tape}
        strokeWidth={pen * 2}
        strokeDasharray={`${pen * 0.7} ${pen * 2.6}`}
        className="stroke-card"
      />
      {ends.map(([cx, cy]) => (
        <circle
          key={`${cx},${cy}`}
          {...{ cx, cy }}
          r={pen * 2.8}
          strokeWidth={pen * 1.6}
          className="fill-card stroke-accent"
        />
      ))}
    </svg>
  );
}

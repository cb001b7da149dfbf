import type { ReactElement } from 'react';
import { inFigures } from './scale.ts';

interface BarListProps {
  bars: { label: string; count: number }[];
  /** The count that fills a bar. */
  whole: number;
}

const SHARE = new Intl.NumberFormat('en-GB', { style: 'percent', maximumSignificantDigits: 2 });

/** Each figure is given in words beside its bar, so the bars themselves are only decoration. */
export function BarList({ bars, whole }: BarListProps): ReactElement {
  return (
    <ol className="mt-4 space-y-3 text-sm">
      {bars.map(({ label, count }) => (
        <li key={label}>
          <p className="flex justify-between gap-4">
            {label}{' '}
            <span className="tabular-nums">
              {inFigures(count)}
              <span className="text-muted"> · {SHARE.format(count / whole)}</span>
            </span>
          </p>
          <svg aria-hidden="true" className="mt-1.5 h-1.5 w-full bg-linen">
            <rect width={`${(100 * count) / whole}%`} height="100%" className="fill-accent" />
          </svg>
        </li>
      ))}
    </ol>
  );
}

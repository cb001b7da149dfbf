import type { ReactElement } from 'react';
import type { Analytics } from '../../../domain/api/admin-analytics.ts';
import { inFigures, ticksFor } from './scale.ts';

const HEIGHT = 160;
const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });
const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'short', year: 'numeric', timeZone: 'UTC' });
const STEP_HEADINGS = { day: 'Day', week: 'Week from', month: 'Month' };

interface ColumnChartProps {
  title: string;
  calendar: Pick<Analytics, 'step' | 'starts'>;
  values: number[];
  format?: (value: number) => string;
}

/** A column for each step of the period. The same figures follow as a table, for those who cannot see or point. */
export function ColumnChart({ title, calendar, values, format = inFigures }: ColumnChartProps): ReactElement {
  const { step, starts } = calendar;
  const columns = starts.map((start, index) => ({
    label: (step === 'month' ? MONTH : DAY).format(new Date(start)),
    value: values[index] ?? 0,
  }));
  const ticks = ticksFor(values);
  const [low, high] = [ticks[0] ?? 0, ticks.at(-1) ?? 1];
  const y = (value: number): number => (HEIGHT * (high - value)) / (high - low);
  const across = (steps: number): string => `${(100 * steps) / columns.length}%`;
  const peak = columns.reduce((most, column) => (column.value > most.value ? column : most));
  const summary =
    peak.value > 0 ? `The highest is ${format(peak.value)}, for ${peak.label}.` : 'None is above zero.';
  const axisWidth = Math.max(...ticks.map((tick) => format(tick).length));

  return (
    <>
      <div className="mt-6 text-xs text-muted" style={{ paddingLeft: `${axisWidth + 1.5}ch` }}>
        <svg
          role="img"
          aria-label={`${title} by ${step}. ${summary}`}
          height={HEIGHT + 24}
          className="w-full overflow-visible fill-current"
        >
          {ticks.map((tick) => (
            <g key={tick} transform={`translate(0 ${y(tick)})`}>
              <line x2="100%" className={tick === 0 ? 'stroke-edge' : 'stroke-rule'} />
              <text x={-8} dy="0.35em" textAnchor="end">
                {format(tick)}
              </text>
            </g>
          ))}
          {columns.map(({ label, value }, index) => (
            <rect
              key={label}
              x={across(index + 0.15)}
              width={across(0.7)}
              y={y(Math.max(value, 0))}
              height={Math.abs(y(value) - y(0))}
              className={value < 0 ? 'fill-alert' : 'fill-accent hover:fill-ink'}
            >
              <title>{`${label}: ${format(value)}`}</title>
            </rect>
          ))}
          <text y={HEIGHT + 20}>{columns[0]?.label}</text>
          <text x="100%" y={HEIGHT + 20} textAnchor="end">
            {columns.at(-1)?.label}
          </text>
        </svg>
      </div>
      <details className="mt-1 text-sm">
        <summary className="cursor-pointer py-3 text-muted">{title} as a table</summary>
        <table className="w-full text-left tabular-nums">
          <thead>
            <tr className="eyebrow text-muted">
              <th scope="col">{STEP_HEADINGS[step]}</th>
              <th scope="col" className="py-2 text-right">
                {title}
              </th>
            </tr>
          </thead>
          <tbody>
            {columns.map(({ label, value }) => (
              <tr key={label} className="border-t border-rule">
                <th scope="row" className="py-1.5 font-normal">
                  {label}
                </th>
                <td className="text-right">{format(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}

import type { ReactElement } from 'react';
import type { PhotorealReport } from '../../../domain/api/admin-photoreal.ts';

const COLUMNS = [
  { name: 'billable', heading: 'Calls', className: '' },
  { name: 'made', heading: 'Pictures', className: '' },
  { name: 'failed', heading: 'Failed', className: '' },
  { name: 'inputTokens', heading: 'Tokens in', className: 'max-sm:hidden' },
  { name: 'outputTokens', heading: 'Tokens out', className: 'max-sm:hidden' },
] as const;

const utcDay = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

export function UsageTable({ days }: Pick<PhotorealReport, 'days'>): ReactElement {
  return (
    <table className="w-full text-right text-sm tabular-nums">
      <caption className="caption-bottom pt-3 text-left text-muted">
        Days are in UTC. Calls are those that the provider may charge for, which the cap counts.
      </caption>
      <thead>
        <tr className="border-b border-edge">
          <th scope="col" className="eyebrow py-3 text-left text-muted">
            Day
          </th>
          {COLUMNS.map(({ heading, className }) => (
            <th key={heading} scope="col" className={`eyebrow py-3 pl-3 text-muted ${className}`}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {days.map((row) => (
          <tr key={row.day} className="border-b border-rule">
            <th scope="row" className="py-3 text-left font-normal">
              <time dateTime={row.day}>{utcDay.format(new Date(row.day))}</time>
            </th>
            {COLUMNS.map(({ name, className }) => (
              <td key={name} className={`py-3 pl-3 ${className}`}>
                {row[name].toLocaleString('en-GB')}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

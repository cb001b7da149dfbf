import type { ReactElement } from 'react';
import type { EstimateLine } from '../../domain/pricing/estimate.ts';

interface EstimateLinesProps {
  lines: readonly EstimateLine[];
  format: (cents: number) => string;
}

export function EstimateLines({ lines, format }: EstimateLinesProps): ReactElement {
  return (
    <dl className="divide-y divide-rule border-y border-rule text-sm">
      {lines.map(({ label, detail, cents }) => (
        <div key={label} className="flex items-baseline justify-between gap-4 py-3">
          <dt>
            {label} <span className="ml-1 inline-block text-xs text-muted">{detail}</span>
          </dt>
          <dd className="shrink-0 tabular-nums">{format(cents)}</dd>
        </div>
      ))}
    </dl>
  );
}

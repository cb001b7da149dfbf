import type { ReactElement } from 'react';
import type { PhotorealReport } from '../../../domain/api/admin-photoreal.ts';
import { explainCause } from '../../../domain/photoreal/causes.ts';
import { countOf } from '../../../ui/format.ts';
import { When } from '../../../workbench/admin/cells.tsx';

export function FailureList({ failures }: Pick<PhotorealReport, 'failures'>): ReactElement {
  return (
    <ul className="border-t border-edge text-sm">
      {failures.map(({ cause, calls, at, detail }) => {
        const { label, advice } = explainCause(cause);
        return (
          <li key={cause} className="border-b border-rule py-4">
            <div className="flex justify-between gap-6">
              <h3 className="font-medium">{label}</h3>
              <p className="shrink-0 tabular-nums">{countOf(calls, 'call')}</p>
            </div>
            <p className="mt-1">{advice}</p>
            <p className="mt-1 text-muted wrap-anywhere">
              Latest: <When at={at} exact />
              {detail && ` · ${detail}`}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

import type { ReactElement, ReactNode } from 'react';
import type { Report } from '../../domain/messages/thread.ts';
import { describeGown } from '../../language/describe-gown.ts';

/** What a report is about. `children` is its picture. */
export function ReportedGown({ report, children }: { report: Report; children: ReactNode }): ReactElement {
  return (
    <div className="mb-5 flex items-start gap-4 text-sm leading-relaxed">
      <div className="shrink-0 empty:hidden">{children}</div>
      <div className="min-w-0 wrap-anywhere">
        <p className="eyebrow mb-1.5 text-muted">The gown</p>
        <p>{report.gown ? describeGown(report.gown) : 'The design had already been deleted.'}</p>
        {report.words && <p className="mt-1.5 line-clamp-4 text-muted">“{report.words}”</p>}
      </div>
    </div>
  );
}

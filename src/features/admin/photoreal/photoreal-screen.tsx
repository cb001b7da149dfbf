import type { ReactElement } from 'react';
import {
  DAYS_REPORTED,
  type PhotorealReport,
  photorealReportSchema,
} from '../../../domain/api/admin-photoreal.ts';
import { Notice } from '../../../ui/notice.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { CapAction } from './cap-action.tsx';
import { FailureList } from './failure-list.tsx';
import { UsageTable } from './usage-table.tsx';

export function PhotorealScreen(): ReactElement {
  const query = useStaffQuery('/photoreal', photorealReportSchema);
  const provider = query.data?.provider;
  return (
    <>
      <PageHeading
        title="Photoreal"
        lead={
          provider
            ? `Finished by ${provider.name}${provider.model ? `, with ${provider.model}` : ''}.`
            : undefined
        }
        actions={query.data && <CapAction cap={query.data.cap} />}
      />
      <Loaded query={query}>{(report) => <Report report={report} />}</Loaded>
    </>
  );
}

function Report({ report }: { report: PhotorealReport }): ReactElement {
  const { provider, cap, usedToday, waiting, running, days, failures } = report;
  return (
    <div className="space-y-10">
      {!provider && (
        <Notice tone="note" title="No image provider is set">
          Customers get the pictures drawn on their own devices. To add a photoreal finish, set IMAGE_PROVIDER
          and IMAGE_API_KEY, then restart the server.
        </Notice>
      )}
      {provider && usedToday >= cap && (
        <Notice tone="problem" title="The daily cap has been reached">
          No calls are sent until midnight UTC, or until the cap is raised.
        </Notice>
      )}
      <dl className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        <Figure label="Calls today" value={usedToday} />
        <Figure label="Daily cap" value={cap} />
        <Figure label="Being made" value={running} />
        <Figure label="Waiting" value={waiting} />
      </dl>
      <section>
        <h2 className="headline mb-3 text-2xl">Usage by day</h2>
        {days.length > 0 ? <UsageTable days={days} /> : <Nothing what="been sent" />}
      </section>
      <section>
        <h2 className="headline mb-3 text-2xl">Failures by cause</h2>
        {failures.length > 0 ? <FailureList failures={failures} /> : <Nothing what="failed" />}
      </section>
    </div>
  );
}

function Figure({ label, value }: { label: string; value: number }): ReactElement {
  return (
    <div className="border border-rule bg-card p-5">
      <dt className="eyebrow text-muted">{label}</dt>
      <dd className="headline mt-3 text-4xl wrap-anywhere">{value.toLocaleString('en-GB')}</dd>
    </div>
  );
}

function Nothing({ what }: { what: string }): ReactElement {
  return (
    <p className="text-sm text-muted">
      No call has {what} in the last {DAYS_REPORTED} days.
    </p>
  );
}

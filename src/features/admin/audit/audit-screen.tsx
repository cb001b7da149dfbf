import type { ReactElement } from 'react';
import { type AuditRow, auditRowSchema } from '../../../domain/api/admin-audit.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { TwoLines, When } from '../../../workbench/admin/cells.tsx';
import { DetailPanel, Facts } from '../../../workbench/admin/detail-panel.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { useList } from '../../../workbench/admin/use-list.ts';

const FILTERS = [
  {
    name: 'kind',
    label: 'Kind',
    choices: { all: 'All', changes: 'Changes', views: 'Views', exports: 'Exports' },
  },
];

/** 'set-role' and 'quoteId' as 'Set role' and 'Quote id'. */
function inWords(name: string): string {
  const words = name.replace(/-|(?=[A-Z])/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const nameOf = (person: AuditRow['actor']): string | null => person && (person.name ?? 'A deleted account');
const doerOf = ({ actor }: AuditRow): string => nameOf(actor) ?? 'The command line';

export function AuditScreen(): ReactElement {
  const list = useList('/audit', auditRowSchema, FILTERS);
  return (
    <>
      <PageHeading
        title="Audit log"
        lead="Every change by staff, every look at her pictures, and every export."
      />
      <ListView
        list={list}
        exportAs="audit"
        caption="The audit log, newest first"
        searchLabel="Search by action, person or detail"
        empty="Nothing of this kind has been done yet."
        panel={(entry, close) => <EntryPanel entry={entry} onClose={close} />}
        columns={[
          {
            heading: 'Action',
            cell: (entry) => <TwoLines main={inWords(entry.action)} beneath={doerOf(entry)} />,
          },
          { heading: 'Account', cell: ({ subject }) => nameOf(subject) },
          { heading: 'When', cell: ({ createdAt }) => <When at={createdAt} exact /> },
        ]}
      />
    </>
  );
}

function EntryPanel({ entry, onClose }: { entry: AuditRow; onClose: () => void }): ReactElement {
  const { action, actor, subject, detail, createdAt } = entry;
  const details = Object.entries(detail).map(([name, value]) => [
    inWords(name),
    typeof value === 'string' ? value : JSON.stringify(value, null, 1),
  ]);
  return (
    <DetailPanel title={inWords(action)} description={doerOf(entry)} onClose={onClose}>
      <Facts
        facts={{
          When: <When at={createdAt} exact />,
          By: actor && (actor.email || actor.id),
          Account: subject && `${nameOf(subject)}, ${subject.email || subject.id}`,
        }}
      />
      {details.length > 0 && (
        <>
          <h3 className="eyebrow mt-9 -mb-3 text-muted">As recorded</h3>
          <Facts facts={Object.fromEntries(details)} />
        </>
      )}
    </DetailPanel>
  );
}

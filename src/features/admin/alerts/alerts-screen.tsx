import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { type Alert, alertSchema, type ReadAlerts } from '../../../domain/api/admin-alerts.ts';
import { Button } from '../../../ui/button.tsx';
import { goTo } from '../../../ui/go-to.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { TwoLines, When } from '../../../workbench/admin/cells.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { type Filter, useList } from '../../../workbench/admin/use-list.ts';
import { useQuickChange } from '../../../workbench/admin/use-quick-change.ts';

const FILTERS: Filter[] = [
  { name: 'show', label: 'Show', choices: { unread: 'Unread', all: 'All' } },
  {
    name: 'about',
    label: 'About',
    choices: { all: 'Anything', customers: 'Customers', money: 'Money', faults: 'Faults' },
  },
];

export function AlertsScreen(): ReactElement {
  const list = useList('/alerts', alertSchema, FILTERS);
  const { mutate: mark } = useQuickChange<ReadAlerts>('/alerts/read');
  const rows = list.query.data?.rows ?? [];
  // With a search or a subject chosen, "all" would take in alerts that are not on show.
  const isWhole = !list.params.q && list.filters[1]?.value === 'all' && !list.query.data?.previous;
  const newest = isWhole && rows.some(({ isRead }) => !isRead) && rows[0];
  return (
    <>
      <PageHeading
        title="Notifications"
        lead="News for all staff. What you read is marked for you alone."
        actions={
          newest && (
            <Button look="outline" onClick={() => mark({ upTo: newest.createdAt })}>
              Mark all read
            </Button>
          )
        }
      />
      <ListView
        list={list}
        caption="Alerts, newest first"
        searchLabel="Search by name or number"
        empty={
          list.filters[0]?.value === 'unread' ? 'You have read everything.' : 'There are no such alerts.'
        }
        onOpen={({ id, isRead, path }) => {
          if (!isRead) mark({ id, isRead: true });
          goTo(path);
        }}
        columns={[
          { heading: 'Alert', cell: (alert) => <AlertWords alert={alert} /> },
          { heading: 'Account', cell: ({ name }) => name },
          { heading: 'When', cell: ({ createdAt }) => <When at={createdAt} exact /> },
          {
            heading: 'Mark',
            cell: ({ id, isRead }) => (
              <Button
                look="link"
                className="relative whitespace-nowrap"
                onClick={() => mark({ id, isRead: !isRead })}
              >
                {isRead ? 'Mark unread' : 'Mark read'}
              </Button>
            ),
          },
        ]}
      />
    </>
  );
}

function AlertWords({ alert: { title, detail, isRead } }: { alert: Alert }): ReactElement {
  return (
    <span className="flex min-w-0 items-baseline gap-3">
      <span className={clsx('size-2 shrink-0 rounded-full', !isRead && 'bg-accent')}>
        {!isRead && <span className="sr-only">Unread: </span>}
      </span>
      <TwoLines main={title} beneath={detail} />
    </span>
  );
}

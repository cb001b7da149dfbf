import type { ReactElement } from 'react';
import { followUpSchema } from '../../../domain/api/admin-follow-ups.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { useList } from '../../../workbench/admin/use-list.ts';
import { shortDay } from '../orders/short-day.ts';
import { AddFollowUp } from './follow-up-actions.tsx';
import { FollowUpPanel, Standing } from './follow-up-panel.tsx';

const FILTERS = [
  { name: 'show', label: 'Show', choices: { open: 'Open', due: 'Due', overdue: 'Overdue', done: 'Done' } },
];

const EMPTY: Record<string, string> = {
  due: 'Nothing is due.',
  overdue: 'Nothing is overdue.',
  done: 'Nothing has been marked done.',
};

export function FollowUpsScreen(): ReactElement {
  const list = useList('/follow-ups', followUpSchema, FILTERS);
  const show = list.filters[0]?.value ?? '';
  return (
    <>
      <PageHeading
        title="KIV"
        lead="Keep in view: things to come back to, each with its day."
        actions={<AddFollowUp />}
      />
      <ListView
        list={list}
        order={show === 'done' ? 'newest' : 'soonest'}
        caption="Follow-ups"
        searchLabel="Search by words, name or order"
        empty={EMPTY[show] ?? 'Nothing is being kept in view.'}
        panel={(followUp, close) => <FollowUpPanel followUp={followUp} onClose={close} />}
        columns={[
          {
            heading: 'Follow-up',
            cell: ({ note }) => <span className="line-clamp-2 font-medium">{note}</span>,
          },
          {
            heading: 'About',
            cell: ({ account, order }) => [account?.name, order?.number].filter(Boolean).join(' · '),
          },
          { heading: 'Due', cell: ({ dueOn }) => shortDay(dueOn) },
          { heading: 'Standing', cell: (followUp) => <Standing followUp={followUp} /> },
        ]}
      />
    </>
  );
}

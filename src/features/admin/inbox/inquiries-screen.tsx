import type { ReactElement } from 'react';
import { inquiryRowSchema } from '../../../domain/api/admin-inbox.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Badge, When } from '../../../workbench/admin/cells.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { type Filter, useList } from '../../../workbench/admin/use-list.ts';
import { InquiryPanel, STATUS_LABELS } from './inquiry-panel.tsx';

const FILTERS: Filter[] = [
  { name: 'status', label: 'Status', choices: { ...STATUS_LABELS, all: 'All' } },
  {
    name: 'kind',
    label: 'Form',
    choices: { all: 'Both forms', contact: 'Contact', collaborate: 'Collaborate' },
  },
];

export function InquiriesScreen(): ReactElement {
  const list = useList('/inquiries', inquiryRowSchema, FILTERS);
  const { open } = list.params;
  return (
    <>
      <PageHeading title="Inquiries" />
      <ListView
        list={list}
        exportAs="inquiries"
        caption="Inquiries, newest first"
        searchLabel="Search by sender or words"
        empty={list.filters[0]?.value === 'new' ? 'No inquiry is waiting.' : 'There are no such inquiries.'}
        columns={[
          {
            heading: 'From',
            cell: ({ name, message }) => (
              <span className="min-w-0">
                <span className="block font-medium">{name}</span>{' '}
                <span className="line-clamp-1 text-muted">{message.slice(0, 120)}</span>
              </span>
            ),
          },
          { heading: 'Topic', cell: ({ topic }) => topic },
          {
            heading: 'Status',
            cell: ({ status }) => (
              <Badge tone={status === 'new' ? 'notable' : 'plain'}>{STATUS_LABELS[status] ?? status}</Badge>
            ),
          },
          { heading: 'Received', cell: ({ createdAt }) => <When at={createdAt} /> },
        ]}
      />
      {/* It stays open while an answer takes it off the list. */}
      {open && <InquiryPanel key={open} id={open} onClose={() => list.replace({ open: undefined })} />}
    </>
  );
}

import type { ReactElement } from 'react';
import { userRowSchema } from '../../../domain/api/admin-users.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Badge, TwoLines, When } from '../../../workbench/admin/cells.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { type Filter, useList } from '../../../workbench/admin/use-list.ts';
import { PLAN_LABELS } from './plan-action.tsx';
import { ROLE_LABELS } from './role-labels.ts';
import { UserPanel } from './user-panel.tsx';

const FILTERS: Filter[] = [
  { name: 'role', label: 'Role', choices: { all: 'Everyone', ...ROLE_LABELS } },
  { name: 'plan', label: 'Plan', choices: { all: 'Any plan', ...PLAN_LABELS } },
  {
    name: 'status',
    label: 'Status',
    choices: { all: 'Any status', active: 'Active', suspended: 'Suspended' },
  },
];

export function UsersScreen(): ReactElement {
  const list = useList('/users', userRowSchema, FILTERS);
  return (
    <>
      <PageHeading title="Users" />
      <ListView
        list={list}
        exportAs="users"
        caption="Accounts, newest first"
        searchLabel="Search by name or email"
        empty="There are no such accounts."
        panel={({ id }, close) => <UserPanel key={id} id={id} onClose={close} />}
        columns={[
          { heading: 'Account', cell: ({ name, email }) => <TwoLines main={name} beneath={email} /> },
          {
            heading: 'Role',
            cell: ({ role, suspendedAt }) => (
              <span className="flex flex-wrap gap-1.5">
                <Badge tone={role === 'customer' ? 'plain' : 'notable'}>{ROLE_LABELS[role]}</Badge>
                {suspendedAt && <Badge tone="problem">Suspended</Badge>}
              </span>
            ),
          },
          { heading: 'Plan', cell: ({ plan }) => PLAN_LABELS[plan] },
          { heading: 'Joined', cell: ({ createdAt }) => <When at={createdAt} /> },
        ]}
      />
    </>
  );
}

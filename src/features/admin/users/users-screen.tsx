import type { ReactElement } from 'react';
import { userRowSchema } from '../../../domain/api/admin-users.ts';
import { PLANS } from '../../../domain/plans.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Badge, TwoLines, When } from '../../../workbench/admin/cells.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { useList } from '../../../workbench/admin/use-list.ts';
import { ROLE_LABELS } from './role-labels.ts';
import { UserPanel } from './user-panel.tsx';

const FILTERS = [{ name: 'role', label: 'Role', choices: { all: 'Everyone', ...ROLE_LABELS } }];

export function UsersScreen(): ReactElement {
  const list = useList('/users', userRowSchema, FILTERS);
  return (
    <>
      <PageHeading title="Users" />
      <ListView
        list={list}
        caption="Accounts, newest first"
        searchLabel="Search by name or email"
        empty="No account has this role."
        panel={({ id }, close) => <UserPanel key={id} id={id} onClose={close} />}
        columns={[
          { heading: 'Account', cell: ({ name, email }) => <TwoLines main={name} beneath={email} /> },
          {
            heading: 'Role',
            cell: ({ role }) => (
              <Badge tone={role === 'customer' ? 'plain' : 'notable'}>{ROLE_LABELS[role]}</Badge>
            ),
          },
          { heading: 'Plan', cell: ({ plan }) => PLANS[plan].label },
          { heading: 'Joined', cell: ({ createdAt }) => <When at={createdAt} /> },
        ]}
      />
    </>
  );
}

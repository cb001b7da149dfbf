import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { type UserDetail, userDetailSchema } from '../../../domain/api/admin-users.ts';
import { formatMoney } from '../../../domain/money.ts';
import { PLANS } from '../../../domain/plans.ts';
import { buttonClass } from '../../../ui/button.tsx';
import { When } from '../../../workbench/admin/cells.tsx';
import { DetailPanel, Facts, PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { FollowUps } from '../follow-ups/follow-ups.tsx';
import { CreditAction } from './credit-action.tsx';
import { PlanAction } from './plan-action.tsx';
import { ResetLinkAction } from './reset-link-action.tsx';
import { RoleAction } from './role-action.tsx';
import { ROLE_LABELS } from './role-labels.ts';
import { SuspensionAction } from './suspension-action.tsx';

export function UserPanel({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const query = useStaffQuery(`/users/${encodeURIComponent(id)}`, userDetailSchema);
  return (
    <DetailPanel
      title={query.data?.name ?? 'Account'}
      description={query.data?.email ?? ''}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(user) => (
          <>
            <Facts
              facts={{
                Role: ROLE_LABELS[user.role],
                Plan: PLANS[user.plan].label,
                Credit: formatMoney({ amount: user.creditCents, currency: 'USD' }),
                Joined: <When at={user.createdAt} />,
                Suspended: user.suspendedAt && <When at={user.suspendedAt} exact />,
              }}
            />
            <PanelActions>
              <ResetLinkAction user={user} />
              <CreditAction user={user} />
              <PlanAction user={user} />
              <RoleAction user={user} />
              {user.role !== 'admin' && <SuspensionAction user={user} />}
            </PanelActions>
            <FollowUps of="account" id={user.id} />
            {user.history.length > 0 && <History user={user} />}
          </>
        )}
      </Loaded>
    </DetailPanel>
  );
}

function History({ user }: { user: UserDetail }): ReactElement {
  return (
    <section className="mt-9">
      <h3 className="eyebrow text-muted">Latest changes by staff</h3>
      <ul className="mt-3 space-y-3 text-sm">
        {user.history.map(({ id, action, by, createdAt }) => (
          <li key={id}>
            <p className="first-letter:uppercase">{action.replaceAll('-', ' ')}</p>
            <p className="text-xs wrap-anywhere text-muted">
              {by ?? 'The command line'} · <When at={createdAt} exact />
            </p>
          </li>
        ))}
      </ul>
      <Link to="/admin/audit" search={{ q: user.email || user.name }} className={buttonClass('link', 'mt-2')}>
        See reasons and details in the audit log
      </Link>
    </section>
  );
}

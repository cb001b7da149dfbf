import type { ReactElement } from 'react';
import type { UserRow } from '../../../domain/api/admin-users.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { ReasonField, reasonFault } from '../reason-field.tsx';

export function SuspensionAction({ user }: { user: UserRow }): ReactElement {
  if (user.suspendedAt) {
    return (
      <Action
        label="Reinstate"
        description="She can sign in again, and her links and profile reopen."
        initial={{}}
        run={async () => {
          await postAsStaff(`/users/${user.id}/reinstate`);
          return `${user.name} can sign in again.`;
        }}
      />
    );
  }
  return (
    <Action
      label="Suspend"
      description="She is signed out everywhere and cannot sign in, and her links and profile close. Her work and orders are kept, and a plan that Stripe bills goes on. The reason is for the audit log."
      initial={{ reason: '' }}
      check={({ reason }) => ({ reason: reasonFault(reason) })}
      run={async ({ reason }) => {
        await postAsStaff(`/users/${user.id}/suspend`, { reason });
        return `${user.name} is suspended.`;
      }}
    >
      {(bind) => <ReasonField {...bind('reason')} />}
    </Action>
  );
}

import type { ReactElement } from 'react';
import type { UserRow } from '../../../domain/api/admin-users.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { SelectField } from '../../../workbench/forms/field.tsx';
import { ROLE_LABELS } from './role-labels.ts';

export function RoleAction({ user }: { user: UserRow }): ReactElement {
  return (
    <Action
      label="Set role"
      description="An admin sees every account, moves money and gives others their roles. The change takes effect at once."
      initial={{ role: user.role }}
      check={({ role }) => ({ role: role === user.role ? `${user.name} has this role already` : undefined })}
      run={async ({ role }) => {
        await postAsStaff(`/users/${user.id}/role`, { role });
        return `${user.name} now has the role ${role}.`;
      }}
    >
      {(bind) => <SelectField label="Role" choices={ROLE_LABELS} data-autofocus {...bind('role')} />}
    </Action>
  );
}

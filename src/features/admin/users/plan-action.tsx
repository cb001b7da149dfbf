import type { ReactElement } from 'react';
import type { UserRow } from '../../../domain/api/admin-users.ts';
import { PLAN_IDS, PLANS } from '../../../domain/plans.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { SelectField } from '../../../workbench/forms/field.tsx';

export const PLAN_LABELS = Object.fromEntries(PLAN_IDS.map((id) => [id, PLANS[id].label]));

export function PlanAction({ user }: { user: UserRow }): ReactElement {
  return (
    <Action
      label="Set plan"
      description="She has it at once and at no charge, until it is changed. It replaces a trial, or a month that she has paid for by hand."
      initial={{ plan: user.plan }}
      run={async ({ plan }) => {
        await postAsStaff(`/users/${user.id}/plan`, { plan });
        return `${user.name} is now on the ${PLAN_LABELS[plan]} plan.`;
      }}
    >
      {(bind) => <SelectField label="Plan" choices={PLAN_LABELS} data-autofocus {...bind('plan')} />}
    </Action>
  );
}

import type { ReactElement } from 'react';
import type { Standing } from '../../../domain/api/admin-settings.ts';
import { SETTING_FIELDS, type SettingField } from '../../../domain/api/setting-fields.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { When } from '../../../workbench/admin/cells.tsx';
import { useSeen } from './use-seen.ts';
import { changeSite } from './use-settings.ts';

interface ResetActionProps {
  field: SettingField;
  standing: Standing;
  /** Completes "It goes back to …". */
  backTo: string;
}

/** There is nothing to reset until staff have changed it. */
export function ResetAction({ field, standing, backTo }: ResetActionProps): ReactElement | null {
  const { seen, attempt } = useSeen(standing.value);
  const { label } = SETTING_FIELDS[field];
  if (!standing.edited) return null;
  return (
    <Action
      label="Reset"
      look="link"
      description={`${label} will go back to ${backTo}.`}
      initial={{ seen }}
      run={async (fields, key) => {
        await attempt(fields, key, (was) => changeSite('/settings/reset', { field, was }));
        return `${label}: reset.`;
      }}
    />
  );
}

export function EditedNote({ standing: { edited } }: { standing: Standing }): ReactElement | null {
  return (
    edited && (
      <p className="mt-1 text-xs wrap-anywhere text-accent">
        Changed <When at={edited.at} />
        {edited.by && ` by ${edited.by}`}
      </p>
    )
  );
}

import type { ReactElement } from 'react';
import { MAX_DAILY_CAP } from '../../../domain/api/admin-photoreal.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { countOf } from '../../../ui/format.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { InputField } from '../../../workbench/forms/field.tsx';
import { readWhole } from '../settings/read-numbers.ts';

const EXPECTED = `Enter a whole number from 0 to ${MAX_DAILY_CAP.toLocaleString('en-GB')}`;

function readCap(typed: string): number | undefined {
  const cap = readWhole(typed);
  return cap <= MAX_DAILY_CAP ? cap : undefined;
}

export function CapAction({ cap }: { cap: number }): ReactElement {
  return (
    <Action
      label="Set daily cap"
      description="The most calls that the provider is sent in a day. A design takes two, and 0 stops them all."
      initial={{ cap: String(cap) }}
      check={(fields) => ({ cap: readCap(fields.cap) === undefined ? EXPECTED : undefined })}
      run={async (fields) => {
        const next = readCap(fields.cap) ?? cap;
        await postAsStaff('/photoreal/cap', { cap: next });
        return `The cap is now ${countOf(next, 'call')} a day.`;
      }}
    >
      {(bind) => <InputField label="Calls a day" inputMode="numeric" data-autofocus {...bind('cap')} />}
    </Action>
  );
}

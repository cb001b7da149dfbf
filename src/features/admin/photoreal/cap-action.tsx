import type { ReactElement } from 'react';
import { MAX_DAILY_CAP } from '../../../domain/api/admin-photoreal.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { countOf } from '../../../ui/format.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { InputField } from '../../../workbench/forms/field.tsx';

const EXPECTED = `Enter a whole number from 0 to ${MAX_DAILY_CAP.toLocaleString('en-GB')}`;

/** Thousands may be set apart as any country does it, since the number has no fraction. */
function readCap(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim();
  if (!/^(\d+|\d{1,3}([ ,.']\d{3})+)$/.test(text)) return undefined;
  const cap = Number(text.replace(/\D/g, ''));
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

import type { ReactElement } from 'react';
import { lengthFault } from '../../../domain/forms/fields.ts';
import { MAX_NOTE_LENGTH } from '../../../domain/orders/parts.ts';
import type { StaffOrderStep, StaffQuoteStep } from '../../../domain/orders/steps.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import type { ButtonLook } from '../../../ui/button.tsx';
import { Action, type Bound } from '../../../workbench/admin/action.tsx';
import { MessageField } from '../../../workbench/forms/field.tsx';

export function noteFault(note: string, isNeeded = true): string | undefined {
  if (isNeeded && !note.trim()) return 'Please tell her why';
  return lengthFault('A note', note, MAX_NOTE_LENGTH);
}

export function NoteField({ isNeeded = true, ...bound }: Bound & { isNeeded?: boolean }): ReactElement {
  return <MessageField label={isNeeded ? 'Note to her' : 'Note to her (optional)'} rows={3} {...bound} />;
}

/** `path` is the quote's or the order's, under /api/admin. */
export async function sendStep(
  path: string,
  id: string,
  step: StaffOrderStep | StaffQuoteStep,
): Promise<void> {
  await postAsStaff(`${path}/steps`, { id, step });
}

interface NoteActionProps {
  label: string;
  look?: ButtonLook;
  description: string;
  /** Said once it is done. */
  done: string;
  path: string;
  isNeeded?: boolean;
  step: (note: string) => StaffOrderStep | StaffQuoteStep;
}

/** A step that takes nothing but a note to her. */
export function NoteAction({ done, path, isNeeded = true, step, ...action }: NoteActionProps): ReactElement {
  return (
    <Action
      {...action}
      initial={{ note: '' }}
      check={({ note }) => ({ note: noteFault(note, isNeeded) })}
      run={async ({ note }, key) => {
        await sendStep(path, key, step(note));
        return done;
      }}
    >
      {(bind) => <NoteField isNeeded={isNeeded} {...bind('note')} />}
    </Action>
  );
}

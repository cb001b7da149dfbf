import type { ReactElement } from 'react';
import { type FollowUp, followUpFieldsSchema } from '../../../domain/api/admin-follow-ups.ts';
import { faultsBy } from '../../../domain/api/typed-fields.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Action, type Bound } from '../../../workbench/admin/action.tsx';
import { InputField, MessageField } from '../../../workbench/forms/field.tsx';
import { shortDay } from '../orders/short-day.ts';

function tomorrow(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + 1)).toISOString().slice(0, 10);
}

function Fields({ bind }: { bind: (name: 'note' | 'dueOn') => Bound }): ReactElement {
  return (
    <>
      <MessageField label="What to do" rows={3} data-autofocus {...bind('note')} />
      <InputField label="Due" type="date" {...bind('dueOn')} />
    </>
  );
}

/** `about` is the id of an account or an order. Without it, staff can name one. */
export function AddFollowUp({ about }: { about?: string }): ReactElement {
  return (
    <Action
      label="Add follow-up"
      look={about ? 'outline' : 'solid'}
      description="It shows under Today from the day it is due. If it is about a customer, it is part of her data export."
      initial={{ note: '', dueOn: tomorrow(), about: about ?? '' }}
      check={(fields) => faultsBy(followUpFieldsSchema, fields)}
      run={async (fields, id) => {
        await postAsStaff('/follow-ups', { id, ...fields });
        return `Kept in view for ${shortDay(fields.dueOn)}.`;
      }}
    >
      {(bind) => (
        <>
          <Fields bind={bind} />
          {!about && (
            <InputField label="Email or order number (optional)" autoComplete="off" {...bind('about')} />
          )}
        </>
      )}
    </Action>
  );
}

export function EditFollowUp({ followUp: { id, note, dueOn } }: { followUp: FollowUp }): ReactElement {
  return (
    <Action
      label="Edit follow-up"
      description="Change its words, or put it off."
      initial={{ note, dueOn }}
      check={(fields) => faultsBy(followUpFieldsSchema, fields)}
      run={async (fields) => {
        await postAsStaff(`/follow-ups/${id}`, fields);
        return `Kept in view for ${shortDay(fields.dueOn)}.`;
      }}
    >
      {(bind) => <Fields bind={bind} />}
    </Action>
  );
}

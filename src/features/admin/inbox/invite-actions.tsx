import type { ReactElement } from 'react';
import {
  invitedSchema,
  MAX_INVITATIONS,
  nextInLineSchema,
  type WaitlistRow,
} from '../../../domain/api/admin-inbox.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { read } from '../../../local/api/request.ts';
import { countOf } from '../../../ui/format.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { InputField } from '../../../workbench/forms/field.tsx';
import { useHasMail } from './by-hand.tsx';

const NO_MAIL = 'No mail server is set, so nothing is sent from here.';

async function invite(places: number[]): Promise<string> {
  const { invited, delivery } = await read(
    await postAsStaff('/waitlist/invitations', { places }),
    invitedSchema,
  );
  if (invited === 0) return 'Already invited in the last hour, so nothing more was done.';
  return delivery === 'mail'
    ? `${countOf(invited, 'invitation')} put in the mail queue.`
    : `${countOf(invited, 'place')} marked as invited. No mail was sent.`;
}

export function InviteAction({ entry }: { entry: WaitlistRow }): ReactElement | null {
  const hasMail = useHasMail();
  if (hasMail === undefined) return null;
  return (
    <Action
      label={hasMail ? 'Send invitation' : 'Mark as invited'}
      look={entry.invitedAt ? 'outline' : 'solid'}
      description={hasMail ? `${entry.id} is mailed a link to sign up.` : `${NO_MAIL} Write to her yourself.`}
      initial={{}}
      run={() => invite([entry.place])}
    />
  );
}

/** It names the places, so that sending it again after a lost answer invites nobody else. */
export function InviteNextAction(): ReactElement | null {
  const hasMail = useHasMail();
  const places = useStaffQuery('/waitlist/next', nextInLineSchema).data?.places ?? [];
  if (hasMail === undefined || places.length === 0) return null;
  const outcome = hasMail
    ? 'Each is mailed a link to sign up.'
    : `${NO_MAIL} They are only marked: export the invited, and write to them yourself.`;
  const isAllowed = (typed: string): boolean =>
    /^\d+$/.test(typed.trim()) && Number(typed) >= 1 && Number(typed) <= places.length;
  return (
    <Action
      label="Invite the next"
      description={`Those who have waited longest, up to ${MAX_INVITATIONS} at a time. ${outcome}`}
      // A dialog keeps the fields that it opened with.
      initial={{ count: String(Math.min(places.length, 25)), places: places.join() }}
      check={({ count }) => ({
        count: isAllowed(count) ? undefined : `Please type a whole number from 1 to ${places.length}`,
      })}
      run={(fields) => invite(fields.places.split(',', Number(fields.count)).map(Number))}
    >
      {(bind) => <InputField label="How many" inputMode="numeric" data-autofocus {...bind('count')} />}
    </Action>
  );
}

import type { ReactElement } from 'react';
import type { InquiryRow } from '../../../domain/api/admin-inbox.ts';
import { lengthFault } from '../../../domain/forms/fields.ts';
import { MAX_INQUIRY_LENGTH } from '../../../domain/forms/inquiry.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { MessageField } from '../../../workbench/forms/field.tsx';
import { useHasMail } from './by-hand.tsx';

export function AnswerAction({ inquiry }: { inquiry: InquiryRow }): ReactElement | null {
  const hasMail = useHasMail();
  if (hasMail === undefined) return null;
  return (
    <Action
      label="Answer"
      look="solid"
      description={
        hasMail
          ? `It is mailed to ${inquiry.email}.`
          : 'No mail server is set, so nothing is sent from here. Your answer is kept, and you can then open it in your own mail program.'
      }
      initial={{ text: '' }}
      check={({ text }) => ({
        text: text.trim() ? lengthFault('An answer', text, MAX_INQUIRY_LENGTH) : 'Please write an answer',
      })}
      run={async ({ text }, id) => {
        await postAsStaff(`/inquiries/${inquiry.id}/answers`, { id, text });
        return hasMail
          ? 'Your answer is on its way.'
          : 'Your answer is kept. Now send it from your own mail.';
      }}
    >
      {(bind) => <MessageField label="Your answer" rows={8} data-autofocus {...bind('text')} />}
    </Action>
  );
}

export function StatusAction({ inquiry }: { inquiry: InquiryRow }): ReactElement {
  const closes = inquiry.status === 'new';
  return (
    <Action
      label={closes ? 'Close unanswered' : 'Reopen'}
      description={
        closes ? 'It leaves the queue, and the sender is not told.' : 'It goes back among the new.'
      }
      initial={{}}
      run={async () => {
        await postAsStaff(`/inquiries/${inquiry.id}/status`, { status: closes ? 'closed' : 'new' });
        return closes ? 'The inquiry is closed.' : 'The inquiry is open again.';
      }}
    />
  );
}

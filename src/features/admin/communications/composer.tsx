import { type ReactElement, useState } from 'react';
import { audienceSchema, CAMPAIGN_PLACEHOLDERS, NAMELESS, SEGMENTS } from '../../../domain/api/admin-mail.ts';
import { firstFault } from '../../../domain/forms/fields.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Button } from '../../../ui/button.tsx';
import { countOf } from '../../../ui/format.ts';
import { Action, type Bound } from '../../../workbench/admin/action.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { SelectField } from '../../../workbench/forms/field.tsx';
import { useFaults } from '../../../workbench/forms/use-faults.ts';
import { LetterPreview, WordingFields, wordingFaults } from './wording-parts.tsx';

const BLANK = { segment: 'everyone', subject: '', body: '' };

interface ComposerProps {
  canMail: boolean;
  brand: string;
  onSent: () => void;
}

export function Composer({ canMail, brand, onSent }: ComposerProps): ReactElement {
  const [fields, setFields] = useState(BLANK);
  const { faults, passes } = useFaults(fields);
  const audience = useStaffQuery(`/segments/${fields.segment}`, audienceSchema);
  const count = audience.data?.count;
  const found = wordingFaults(fields, CAMPAIGN_PLACEHOLDERS);
  const choices = Object.fromEntries(
    Object.entries(SEGMENTS).filter(([name]) => canMail || !name.startsWith('waitlist')),
  );
  const uncounted =
    audience.error?.message ?? (audience.isPaused ? 'Counting needs a connection.' : 'Counting…');

  const bind = (name: keyof typeof BLANK): Bound => ({
    value: fields[name],
    fault: faults[name],
    onChange: ({ target: { value } }) => setFields((current) => ({ ...current, [name]: value })),
  });

  async function send(_: object, id: string): Promise<string> {
    await postAsStaff('/campaigns', { id, ...fields });
    setFields(BLANK);
    onSent();
    return 'The message is on its way.';
  }

  return (
    <div className="grid items-start gap-8 xl:grid-cols-2">
      <form noValidate onSubmit={(event) => event.preventDefault()} className="min-w-0 space-y-4">
        <SelectField label="To" choices={choices} {...bind('segment')} />
        <p aria-live="polite" className="text-sm">
          <span className="font-medium">
            {count === undefined ? uncounted : `${countOf(count, 'recipient')}.`}
          </span>{' '}
          <span className="text-muted">Those who unsubscribed or are suspended are left out.</span>
        </p>
        <WordingFields bind={bind} rules={CAMPAIGN_PLACEHOLDERS} />
        {count && !firstFault(found) ? (
          <Action
            label="Send message"
            look="solid"
            description={`“${fields.subject.trim()}” goes to ${countOf(count, 'recipient')} ${canMail ? 'by mail' : 'as a notice'}. It cannot be taken back from those it has reached.`}
            initial={{}}
            run={send}
          />
        ) : (
          <Button disabled={!count} onClick={({ currentTarget: { form } }) => form && passes(form, found)}>
            Send message
          </Button>
        )}
      </form>
      <LetterPreview
        wording={
          fields.subject || fields.body
            ? fields
            : { subject: 'Your subject', body: 'Your message shows here.' }
        }
        examples={{ name: fields.segment.startsWith('waitlist') ? NAMELESS : 'Her Name', brand }}
        fixed={{ footnote: canMail ? 'Unsubscribe from our news and offers' : undefined }}
      />
    </div>
  );
}

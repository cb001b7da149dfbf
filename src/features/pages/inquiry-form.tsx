import { type ReactElement, type SubmitEvent, useMemo, useRef, useState } from 'react';
import { INQUIRY_WORDS } from '../../content/pages/inquiries.ts';
import {
  INQUIRY_TOPICS,
  type InquiryFields,
  type InquiryKind,
  inquiryFaults,
  MAX_INQUIRY_LENGTH,
} from '../../domain/forms/inquiry.ts';
import { newSecret } from '../../domain/forms/secret.ts';
import { reasonFor, sendForm } from '../../local/forms/send-form.ts';
import { useFormFields } from '../../local/forms/use-form-fields.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { InputField, MessageField, SelectField } from '../../workbench/forms/field.tsx';
import { useFaults } from '../../workbench/forms/use-faults.ts';
import { Words } from './prose.tsx';

interface InquiryFormProps {
  kind: InquiryKind;
  onSent(): void;
  onQueued(): void;
}

export function InquiryForm({ kind, onSent, onQueued }: InquiryFormProps): ReactElement {
  const { topicLabel, organisationLabel } = INQUIRY_WORDS[kind];
  const blank = useMemo(() => blankInquiry(kind), [kind]);
  const { ref, fields, isLive, bind, discardDraft } = useFormFields(kind, blank);
  const { faults, passes } = useFaults(fields);
  const [isSending, setIsSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const attempt = useRef({ fields: blank, id: '' });
  const length = fields.message.trim().length;

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    setFailure(undefined);
    if (!passes(event.currentTarget, inquiryFaults(kind, fields))) return;
    // The same words keep their id, in case the attempt that seemed to fail was stored.
    if (attempt.current.fields !== fields) attempt.current = { fields, id: newSecret() };
    setIsSending(true);
    try {
      const answer = await sendForm({ type: 'inquiry', body: { ...fields, kind, id: attempt.current.id } });
      await discardDraft();
      if (answer) onSent();
      else onQueued();
    } catch (error) {
      setFailure(reasonFor(error) ?? 'Something went wrong. Please try again.');
      setIsSending(false);
    }
  }

  return (
    <form ref={ref} noValidate onSubmit={submit} className="grid grid-cols-1 gap-5">
      <div className="grid gap-5 sm:grid-cols-2">
        <InputField label="Your name" autoComplete="name" required fault={faults.name} {...bind('name')} />
        <InputField
          label="Email address"
          type="email"
          autoComplete="email"
          required
          fault={faults.email}
          {...bind('email')}
        />
      </div>
      <SelectField
        label={topicLabel}
        choices={INQUIRY_TOPICS[kind]}
        fault={faults.topic}
        {...bind('topic')}
      />
      {fields.topic === 'boutique' && (
        <a href="#boutique" className={`${buttonClass('link')} -my-3 justify-self-start`}>
          Apply for boutique mode
        </a>
      )}
      {organisationLabel && (
        <InputField
          label={organisationLabel}
          autoComplete="organization"
          fault={faults.organisation}
          {...bind('organisation')}
        />
      )}
      <div>
        <MessageField label="Message" required fault={faults.message} {...bind('message')} />
        <p
          className={`mt-1.5 text-right text-xs ${length > MAX_INQUIRY_LENGTH ? 'text-alert' : 'text-muted'}`}
        >
          {length.toLocaleString('en-GB')} of {MAX_INQUIRY_LENGTH.toLocaleString('en-GB')} characters
        </p>
      </div>
      {failure && (
        <Notice tone="problem" title="Your message has not been sent">
          {failure}
        </Notice>
      )}
      <Button type="submit" busy={isSending} disabled={!isLive}>
        {isSending ? 'Sending...' : 'Send Message'}
      </Button>
      <p className="text-xs leading-relaxed text-muted">
        <Words text="We keep what you send in order to reply. [Read our privacy policy](/privacy-policy)." />
      </p>
    </form>
  );
}

function blankInquiry(kind: InquiryKind): InquiryFields {
  const [topic = ''] = Object.keys(INQUIRY_TOPICS[kind]);
  return { name: '', email: '', organisation: '', topic, message: '' };
}

import { type ReactElement, type SubmitEvent, useState } from 'react';
import { type Application, applicationSchema, type Standing } from '../../domain/api/boutiques.ts';
import { sendApplication } from '../../local/api/boutique-api.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { InputField, MessageField } from '../../workbench/forms/field.tsx';
import { reasonFor } from '../../workbench/forms/request-form.tsx';
import { useFaults } from '../../workbench/forms/use-faults.ts';

interface ApplicationFormProps {
  accountId: string;
  earlier: Application | null;
  onSent(standing: Standing): void;
}

interface Bound {
  fault: string | undefined;
  value: string;
  onChange(event: { target: { value: string } }): void;
}

export function ApplicationForm({ accountId, earlier, onSent }: ApplicationFormProps): ReactElement {
  const { name = '', whereabouts = '', message = '' } = earlier ?? {};
  const [fields, setFields] = useState({ name, whereabouts, message });
  const { faults, passes } = useFaults(fields);
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();

  const bind = (field: keyof Application): Bound => ({
    value: fields[field],
    fault: faults[field],
    onChange: ({ target: { value } }) => setFields((current) => ({ ...current, [field]: value })),
  });

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const issues = applicationSchema.safeParse(fields).error?.issues ?? [];
    if (
      !passes(event.currentTarget, Object.fromEntries(issues.map((issue) => [issue.path[0], issue.message])))
    )
      return;
    setSending(true);
    setFailure(undefined);
    try {
      onSent(await sendApplication(accountId, fields));
    } catch (error) {
      setFailure(reasonFor(error));
      setSending(false);
    }
  }

  return (
    <form noValidate onSubmit={submit} className="grid grid-cols-1 gap-5">
      <h3 className="headline text-3xl">Apply for boutique mode</h3>
      <InputField label="Shop name" autoComplete="organization" required {...bind('name')} />
      <InputField label="Street address or website" required {...bind('whereabouts')} />
      <MessageField label="About your shop (optional)" rows={4} {...bind('message')} />
      {failure && (
        <Notice tone="problem" title="Your application has not been sent">
          {failure}
        </Notice>
      )}
      <Button type="submit" busy={isSending}>
        Send Application
      </Button>
      <p className="text-xs leading-relaxed text-muted">
        Once approved, the account you are signed in with becomes the shop's, and runs its tablets.
      </p>
    </form>
  );
}

import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { confirmByCode, resendConfirmation } from '../../local/api/sign-in-api.ts';
import { flushEveryTab } from '../../local/flush-tabs.ts';
import { Button } from '../../ui/button.tsx';
import { CodeField } from '../../workbench/forms/code-field.tsx';
import { PasswordField } from '../../workbench/forms/password-field.tsx';
import { RequestForm, reasonFor } from '../../workbench/forms/request-form.tsx';
import { useProof } from './use-proof.ts';
import type { Wait } from './use-wait.ts';

export function ConfirmationLead({ email }: { email: string }): ReactElement {
  return (
    <>
      We have written to <span className="font-medium text-ink">{email}</span>. Open the link in that email,
      or type its code here.
    </>
  );
}

interface ConfirmationFormProps {
  email: string;
  wait: Wait;
  /** She gives up waiting, to sign in or to correct her address. */
  onLeave: () => void;
}

export function ConfirmationForm({ email, wait, onLeave }: ConfirmationFormProps): ReactElement {
  const { needsPassword, prove } = useProof();
  return (
    <>
      <RequestForm
        action="Confirm Code"
        failed="Confirmation failed"
        onSubmit={(fields) => prove(() => confirmByCode({ ...fields, email }))}
        className="mt-6"
      >
        <CodeField />
        {needsPassword && (
          <PasswordField
            label="Password"
            name="password"
            hint="The one you chose when you signed up"
            autoFocus
          />
        )}
      </RequestForm>
      <StageButton email={email} wait={wait} />
      <p className="mt-5 text-center text-xs leading-relaxed text-muted">
        Nothing yet? It can take a minute, and may be in your spam folder.
      </p>
      <Button look="link" onClick={onLeave} className="w-full justify-center">
        Use a different email
      </Button>
    </>
  );
}

function StageButton({ email, wait: { stage, restart } }: { email: string; wait: Wait }): ReactElement {
  const [busy, setBusy] = useState(false);

  async function resend(): Promise<void> {
    try {
      await resendConfirmation(email);
      toast.success('Confirmation email sent! Check your inbox.');
      restart();
    } catch (error) {
      toast.error('Failed to resend confirmation email. Please try again.', {
        description: reasonFor(error),
      });
    }
  }

  async function act(): Promise<void> {
    setBusy(true);
    await (stage.action === 'resend' ? resend() : flushEveryTab().then(() => location.reload()));
    setBusy(false);
  }

  return (
    <Button look="outline" disabled={!stage.action} busy={busy} onClick={act} className="mt-3 w-full">
      {stage.label}
    </Button>
  );
}

import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { SignInDetails } from '../../domain/api/account.ts';
import { cancelNewEmail, changeEmail, confirmNewEmail } from '../../local/api/account-settings-api.ts';
import { checkSession } from '../../local/session/session.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { CodeField } from '../../workbench/forms/code-field.tsx';
import { PasswordField } from '../../workbench/forms/password-field.tsx';
import { RequestForm, reasonFor } from '../../workbench/forms/request-form.tsx';

const FAILED = 'Your email was not changed';

interface EmailDialogProps {
  accountId: string;
  details: SignInDetails;
  onDetails: (details: SignInDetails) => void;
  onClose: () => void;
}

/** Asks for the new address, and then, where the studio sends mail, for the code sent to it. */
export function EmailDialog({ accountId, details, onDetails, onClose }: EmailDialogProps): ReactElement {
  const { email, pendingEmail, hasPassword } = details;
  const [isResending, setResending] = useState(false);

  async function take(next: SignInDetails): Promise<void> {
    if (!next.pendingEmail) {
      await checkSession();
      toast.success(`Your email is now ${next.email}.`);
      onClose();
    }
    onDetails(next);
    setResending(false);
  }

  async function cancel(): Promise<void> {
    try {
      onDetails(await cancelNewEmail(accountId));
      onClose();
    } catch (error) {
      toast.error(reasonFor(error));
    }
  }

  if (pendingEmail && !isResending) {
    return (
      <Dialog
        title="Check your email"
        description={`We have written to ${pendingEmail}. Open the link in that email, or type its code here. Until then, nothing changes.`}
        onClose={onClose}
      >
        <RequestForm
          key="code"
          action="Confirm Code"
          failed={FAILED}
          onSubmit={(fields) => confirmNewEmail(accountId, fields).then(take)}
          className="mt-6"
        >
          <CodeField />
        </RequestForm>
        <div className="mt-3 flex flex-wrap justify-between gap-x-6">
          <Button look="link" onClick={() => setResending(true)}>
            Send it again
          </Button>
          <Button look="link" onClick={cancel}>
            Cancel this change
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={email ? 'Change your email' : 'Add your email'}
      description="The studio uses it to reach you about your gowns and your plan."
      onClose={onClose}
    >
      <RequestForm
        key="address"
        action="Save Email"
        failed={FAILED}
        onSubmit={(fields) => changeEmail(accountId, fields).then(take)}
        className="mt-6"
      >
        <TextField
          label="New email"
          name="email"
          type="email"
          autoComplete="email"
          required
          defaultValue={pendingEmail ?? ''}
          data-autofocus
        />
        {hasPassword && <PasswordField label="Current password" name="password" />}
      </RequestForm>
    </Dialog>
  );
}

import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { Account } from '../../domain/api/account.ts';
import { changePassword } from '../../local/api/account-settings-api.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { PasswordField } from '../../workbench/forms/password-field.tsx';
import { type FormFields, RequestForm } from '../../workbench/forms/request-form.tsx';

interface PasswordDialogProps {
  account: Account;
  hasPassword: boolean;
  onChanged: () => void;
  onClose: () => void;
}

export function PasswordDialog({
  account,
  hasPassword,
  onChanged,
  onClose,
}: PasswordDialogProps): ReactElement {
  async function save(fields: FormFields): Promise<void> {
    await changePassword(account.id, fields);
    toast.success('Your password has been changed.');
    onChanged();
    onClose();
  }

  return (
    <Dialog
      title={hasPassword ? 'Change your password' : 'Set a password'}
      description="You will stay signed in here, and be signed out everywhere else."
      onClose={onClose}
    >
      <RequestForm
        action="Save Password"
        failed="Your password was not changed"
        onSubmit={save}
        className="mt-6"
      >
        {/* Tells a password manager which of her logins to update. */}
        <input hidden readOnly autoComplete="username" value={account.email} />
        {hasPassword && <PasswordField label="Current password" name="currentPassword" data-autofocus />}
        <PasswordField label="New password" name="newPassword" isNew data-autofocus />
      </RequestForm>
    </Dialog>
  );
}

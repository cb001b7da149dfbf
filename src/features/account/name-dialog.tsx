import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { Account } from '../../domain/api/account.ts';
import { changeName } from '../../local/api/account-settings-api.ts';
import { checkSession } from '../../local/session/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { type FormFields, RequestForm } from '../../workbench/forms/request-form.tsx';

export function NameDialog({ account, onClose }: { account: Account; onClose: () => void }): ReactElement {
  async function save(fields: FormFields): Promise<void> {
    await changeName(account.id, fields);
    await checkSession();
    toast.success('Your name has been changed.');
    onClose();
  }

  return (
    <Dialog title="Change your name" description="This is how the studio addresses you." onClose={onClose}>
      <RequestForm action="Save Name" failed="Your name was not changed" onSubmit={save} className="mt-6">
        <TextField
          label="Full name"
          name="name"
          autoComplete="name"
          required
          defaultValue={account.name}
          data-autofocus
        />
      </RequestForm>
    </Dialog>
  );
}

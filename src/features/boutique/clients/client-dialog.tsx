import { type ReactElement, useState } from 'react';
import {
  type Client,
  type ClientData,
  clientSchema,
  MAX_CLIENT_NAME_LENGTH,
  MAX_CONTACT_LENGTH,
} from '../../../domain/boutique/client.ts';
import { validate } from '../../../local/api/validate.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { type FormFields, RequestForm } from '../../../workbench/forms/request-form.tsx';

export type ClientDetails = Omit<ClientData, 'notes'>;

const detailsSchema = clientSchema.omit({ notes: true });

interface ClientDialogProps {
  title: string;
  action: string;
  initial: Partial<ClientDetails>;
  /** Checked for a namesake, who may be the same woman. */
  others?: readonly Client[];
  onSave: (details: ClientDetails) => Promise<unknown>;
  onClose: () => void;
}

export function ClientDialog({
  title,
  action,
  initial,
  others = [],
  onSave,
  onClose,
}: ClientDialogProps): ReactElement {
  const [name, setName] = useState(initial.name ?? '');
  const namesake = others.find(
    (other) => other.name.localeCompare(name.trim(), 'en', { sensitivity: 'base' }) === 0,
  );
  const save = async (fields: FormFields): Promise<unknown> =>
    onSave(validate(detailsSchema, { ...fields, eventDate: fields.eventDate || null }));
  return (
    <Dialog title={title} description="Only her name is needed." onClose={onClose}>
      <RequestForm action={action} failed="She wasn't saved" onSubmit={save} className="mt-6">
        <TextField
          label="Name"
          name="name"
          data-autofocus
          autoCapitalize="words"
          maxLength={MAX_CLIENT_NAME_LENGTH}
          value={name}
          onChange={({ target }) => setName(target.value)}
          hint={
            namesake && `${namesake.name} is already a client. If this is her, start from the list instead.`
          }
        />
        <TextField
          label="Email or phone"
          name="contact"
          autoCapitalize="none"
          maxLength={MAX_CONTACT_LENGTH}
          defaultValue={initial.contact}
        />
        <TextField
          label="Her date"
          name="eventDate"
          type="date"
          max="9999-12-31"
          defaultValue={initial.eventDate ?? ''}
        />
      </RequestForm>
    </Dialog>
  );
}

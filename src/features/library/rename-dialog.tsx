import { type FormEvent, type ReactElement, useState } from 'react';
import { currentVersion, type Design, MAX_TITLE_LENGTH } from '../../domain/documents/design.ts';
import { gownTitle } from '../../language/describe-gown.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { attempt } from '../../workbench/attempt.ts';

interface RenameDialogProps {
  store: LocalStore;
  design: Design;
  onClose: () => void;
}

export function RenameDialog({ store, design, onClose }: RenameDialogProps): ReactElement {
  const [name, setName] = useState(design.title ?? '');
  const ownName = gownTitle(currentVersion(design).gown);

  function save(event: FormEvent): void {
    event.preventDefault();
    attempt(store.designs.update(design.id, { title: name.trim() }).then(onClose));
  }

  return (
    <Dialog
      title="Rename this design"
      description={`With no name of yours, it goes by “${ownName}”.`}
      onClose={onClose}
    >
      <form onSubmit={save} className="mt-6">
        <TextField
          data-autofocus
          label="Name"
          hint={`Up to ${MAX_TITLE_LENGTH} characters.`}
          value={name}
          placeholder={ownName}
          maxLength={MAX_TITLE_LENGTH}
          autoComplete="off"
          onFocus={(event) => event.target.select()}
          onChange={(event) => setName(event.target.value)}
        />
        <div className="mt-7 flex gap-2.5 *:grow">
          <Button type="submit">Save name</Button>
          <Button look="outline" onClick={onClose}>
            Cancel
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { type ResetLink, resetLinkSchema, type UserRow } from '../../../domain/api/admin-users.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { read } from '../../../local/api/request.ts';
import { Button } from '../../../ui/button.tsx';
import { dayAndTime } from '../../../ui/format.ts';
import { TextField } from '../../../ui/text-field.tsx';
import { Action } from '../../../workbench/admin/action.tsx';

async function copy(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    toast.success('Link copied.');
  } catch {
    toast.error("This browser won't copy it. Select the link and copy it by hand.");
  }
}

export function ResetLinkAction({ user }: { user: UserRow }): ReactElement {
  const [link, setLink] = useState<ResetLink>();
  return (
    <>
      <Action
        label="Issue reset link"
        description={`Whoever opens the link can set a new password for this account, so be sure that it is ${user.name} who is asking. It replaces any earlier link.`}
        initial={{}}
        run={async () => {
          setLink(await read(await postAsStaff(`/users/${user.id}/reset-link`), resetLinkSchema));
          return 'The reset link is ready to send.';
        }}
      />
      {link && (
        <div className="border-l-2 border-accent bg-linen px-5 pt-4 pb-2">
          <TextField
            label="Reset link"
            readOnly
            value={link.url}
            onFocus={(event) => event.target.select()}
            hint={`It works once, until ${dayAndTime.format(new Date(link.expiresAt))}, and is shown only now.`}
          />
          <Button look="link" onClick={() => copy(link.url)}>
            Copy link
          </Button>
        </div>
      )}
    </>
  );
}

import { type ReactElement, type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { fetchExport } from '../../local/api/personal-data-api.ts';
import { Button } from '../../ui/button.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { reasonFor } from '../../workbench/forms/request-form.tsx';

/** The server gives a boutique's data only to the app, and not to a link that a client could type. */
export function ShopExportButton({
  accountId,
  children,
}: {
  accountId: string;
  children: ReactNode;
}): ReactElement {
  const [busy, setBusy] = useState(false);
  async function download(): Promise<void> {
    setBusy(true);
    await fetchExport(accountId).then(saveFile, (error: unknown) => toast.error(reasonFor(error)));
    setBusy(false);
  }
  return (
    <Button look="outline" busy={busy} onClick={download}>
      {children}
    </Button>
  );
}

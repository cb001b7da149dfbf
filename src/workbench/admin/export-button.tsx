import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { downloadAsStaff } from '../../local/api/admin-api.ts';
import { Button } from '../../ui/button.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { reasonFor } from '../forms/request-form.tsx';

/** Saves every row that the search and filters let through, not only the page on show. */
export function ExportButton({ name, narrowing }: { name: string; narrowing: string }): ReactElement {
  const [busy, setBusy] = useState(false);

  async function download(): Promise<void> {
    setBusy(true);
    try {
      const csv = await downloadAsStaff(`/exports/${name}?${narrowing}`);
      saveFile(new File([csv], `${name}-${new Date().toISOString().slice(0, 10)}.csv`, { type: 'text/csv' }));
    } catch (error) {
      toast.error(`Nothing was exported. ${reasonFor(error)}`);
    }
    setBusy(false);
  }

  return (
    <Button look="link" busy={busy} onClick={download}>
      {!busy && <Download aria-hidden strokeWidth={1.4} />}
      Export CSV
    </Button>
  );
}

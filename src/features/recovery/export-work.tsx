import { type ReactElement, useState } from 'react';
import { Button, type ButtonLook } from '../../ui/button.tsx';
import { countOf } from '../../ui/format.ts';
import { saveFile } from '../../ui/save-file.ts';

export function listWork({
  designs,
  drafts,
  pictures,
}: Record<'designs' | 'drafts' | 'pictures', number>): string {
  return `${countOf(designs, 'design')}, ${countOf(drafts, 'draft')} and ${countOf(pictures, 'picture')}`;
}

/** Saves her local work as a file, and gives the sentence that says how it went. */
export async function downloadWork(): Promise<string> {
  try {
    const { exportWork } = await import('../../local/backup/backup.ts');
    const { file, complete, ...counts } = await exportWork();
    if (counts.designs + counts.drafts + counts.pictures === 0) {
      return complete
        ? 'There is no work on this device to export.'
        : "This device's storage couldn't be read.";
    }
    saveFile(file);
    const partly = complete ? '' : " Part of this device's storage couldn't be read, so some may be missing.";
    return `Exported ${listWork(counts)}.${partly} The file holds your photos, so keep it private.`;
  } catch (error) {
    console.error(error);
    return "Your work couldn't be exported. Close this site's other tabs, then try again.";
  }
}

/** It reports in place, because after a crash there may be nothing left to show a toast. */
export function ExportWork({ look }: { look: ButtonLook }): ReactElement {
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState('');

  async function save(): Promise<void> {
    setBusy(true);
    setOutcome(await downloadWork());
    setBusy(false);
  }

  return (
    <>
      <Button look={look} busy={busy} onClick={save}>
        Export my work
      </Button>
      <p role="status" className="order-last mx-auto w-full max-w-md text-muted">
        {outcome}
      </p>
    </>
  );
}

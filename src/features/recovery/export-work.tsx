import { type ReactElement, useState } from 'react';
import { Button, type ButtonLook } from '../../ui/button.tsx';

/** Saves her local work as a file, and gives the sentence that says how it went. */
export async function downloadWork(): Promise<string> {
  try {
    return await (await import('./save-work-file.ts')).saveWorkFile();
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

import { exportWork } from '../../local/backup/backup.ts';
import { needsStaff } from '../../local/tablet/tablet-state.ts';
import { saveFile } from '../../ui/save-file.ts';
import { listWork } from './list-work.ts';

export async function saveWorkFile(): Promise<string> {
  // A boutique's file has every client in it.
  if (needsStaff()) return 'Only staff can export from this tablet. Please ask them to unlock it.';
  const { file, complete, ...counts } = await exportWork();
  if (counts.designs + counts.drafts + counts.pictures === 0) {
    return complete
      ? 'There is no work on this device to export.'
      : "This device's storage couldn't be read.";
  }
  saveFile(file);
  const partly = complete ? '' : " Part of this device's storage couldn't be read, so some may be missing.";
  return `Exported ${listWork(counts)}.${partly} The file holds your photos, so keep it private.`;
}

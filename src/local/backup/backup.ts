import { accountDatabase, VISITOR_DATABASE } from '../device/database-names.ts';
import { getSession } from '../session/session-state.ts';
import { openCurrent, peekCurrent } from '../store/current-store.ts';
import type { ImportedWork } from './import-work-file.ts';
import { type ExportedWork, writeWorkFile } from './write-work-file.ts';

/** Everything that whoever is using the app has on this device, as one file. Needs no working store. */
export function exportWork(): Promise<ExportedWork> {
  const accountId = getSession().account?.id ?? null;
  const name = accountId === null ? VISITOR_DATABASE : accountDatabase(accountId);
  return writeWorkFile({ name, accountId }, peekCurrent()?.workspace);
}

/** Rejects with a StorageError: 'file-invalid' says what is wrong with the file, and nothing was changed. */
export async function importWork(file: Blob): Promise<ImportedWork> {
  const [{ workspace }, { importWorkFile }] = await Promise.all([
    openCurrent(),
    import('./import-work-file.ts'),
  ]);
  return importWorkFile(workspace, file);
}

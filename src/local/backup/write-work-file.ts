import { Dexie } from 'dexie';
import { COLLECTIONS, type Collection, PULL_ONLY } from '../../domain/documents/kinds.ts';
import { createDocument } from '../../domain/documents/synced-document.ts';
import { collectionDatabase } from '../device/database-names.ts';
import { blobOf, type OutboxRow, type PictureRow } from '../device/device-database.ts';
import { hashOf } from '../hash.ts';
import type { Workspace } from '../store/workspace.ts';
import type { Row } from '../sync/row.ts';
import { type DocumentEntry, type Entry, type Header, toBase64, WORK_FILE } from './work-file.ts';

export interface ExportedWork {
  file: File;
  designs: number;
  drafts: number;
  pictures: number;
  /** False if part of the device's storage could not be read. */
  complete: boolean;
}

/**
 * Reads IndexedDB directly, whatever its version, so it works when the store will not open. An open workspace
 * adds what it holds only in memory.
 */
export async function writeWorkFile(
  { name, accountId }: { name: string; accountId: string | null },
  workspace?: Workspace,
): Promise<ExportedWork> {
  const header: Header = {
    format: WORK_FILE.format,
    version: WORK_FILE.version,
    accountId,
    exportedAt: Date.now(),
  };
  const lines = [lineOf(header)];
  const written = new Set<string>();
  const totals = { designs: 0, drafts: 0, pictures: 0, complete: true };

  function write(id: string, entry: Entry): void {
    if (written.has(id)) return;
    written.add(id);
    lines.push(lineOf(entry));
    if (entry.entry === 'picture') totals.pictures += 1;
    if (entry.entry === 'document' && entry.document.kind === 'design') totals.designs += 1;
    if (entry.entry === 'document' && entry.document.kind === 'draft') totals.drafts += 1;
  }
  function writeRow(
    collection: Collection,
    { document, sync, base }: Omit<Row, 'id' | `${string}Key`>,
  ): void {
    if (document.deleted) return;
    const entry: DocumentEntry = { entry: 'document', collection, document, synced: sync === 'done', base };
    write(`${collection}/${document.id}`, entry);
  }
  async function writePicture(hash: string, blob: Blob): Promise<void> {
    const bytes = await blob.arrayBuffer();
    const [checksum, base64] = [await hashOf(bytes), toBase64(new Uint8Array(bytes))];
    write(hash, { entry: 'picture', hash, checksum, type: blob.type, base64 });
  }
  function writeCommand({ key, command }: OutboxRow): void {
    if (command.type !== 'upload-picture') write(`command/${key}`, { entry: 'command', key, command });
  }
  const incomplete = (): void => {
    totals.complete = false;
  };

  const unsavedDraft = await workspace?.flush().then(
    () => undefined,
    async () => (await workspace.storeFor(null).catch(() => undefined))?.draft.value,
  );
  if (unsavedDraft) {
    writeRow('drafts', {
      document: createDocument('draft', null, unsavedDraft),
      sync: 'waiting',
      base: null,
    });
  }
  for (const collection of COLLECTIONS.filter((each) => each !== PULL_ONLY)) {
    const write = (row: Row): void => writeRow(collection, row);
    await readTable(collectionDatabase(name, collection), 'docs', write).catch(incomplete);
    workspace?.unsent.rows.get(collection)?.forEach(write);
  }
  await readTable(name, 'pictures', (row: PictureRow) => writePicture(row.hash, blobOf(row))).catch(
    incomplete,
  );
  for (const [hash, blob] of workspace?.unsent.pictures ?? []) await writePicture(hash, blob);
  await readTable(name, 'outbox', writeCommand).catch(incomplete);
  workspace?.unsent.commands.forEach(writeCommand);

  lines.push(lineOf({ entry: 'end', entries: written.size }));
  const fileName = `${WORK_FILE.format}-${new Date().toISOString().slice(0, 10)}${WORK_FILE.extension}`;
  return { file: new File(lines, fileName, { type: 'application/jsonl' }), ...totals };
}

function lineOf(value: Header | Entry): Blob {
  return new Blob([JSON.stringify(value), '\n']);
}

/** One row at a time, so that a damaged one costs only itself. Rejects afterwards if any was. */
async function readTable<T>(name: string, table: string, visit: (row: T) => unknown): Promise<void> {
  const database = new Dexie(name);
  const failures: unknown[] = [];
  try {
    await database.open();
    const rows = database.table<T>(table);
    for (const key of await rows.toCollection().primaryKeys()) {
      await rows
        .get(key)
        .then((row) => row && visit(row))
        .catch((error: unknown) => failures.push(error));
    }
  } catch (error) {
    if (!(error instanceof Error && error.name === 'NoSuchDatabaseError')) throw error;
  } finally {
    database.close();
  }
  if (failures.length > 0) throw failures[0];
}

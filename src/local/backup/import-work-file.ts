import type { WithDeleted } from 'rxdb';
import { commandSchema } from '../../domain/api/commands.ts';
import { PULL_ONLY } from '../../domain/documents/kinds.ts';
import { revise, takesIn } from '../../domain/documents/synced-document.ts';
import { faultInChange } from '../../domain/sync/check-document.ts';
import { reconcile, rescue } from '../../domain/sync/reconcile.ts';
import { sameJson } from '../../domain/sync/same-json.ts';
import { enqueue } from '../device/outbox.ts';
import { keepDownloadedPicture } from '../store/pictures.ts';
import type { Workspace } from '../store/workspace.ts';
import { changeRow, type RowCollection, readRow } from '../sync/change-row.ts';
import { editedRow, type Row, waitingRow } from '../sync/row.ts';
import { checkWorkFile, entriesOf, isUsable } from './read-work-file.ts';
import { type DocumentEntry, type Entry, fromBase64 } from './work-file.ts';

export interface ImportedWork {
  /** How many were added or brought up to date. */
  designs: number;
  drafts: number;
  pictures: number;
  /** Documents that were here already. */
  unchanged: number;
  /** Documents that this version of the app cannot read. */
  skipped: number;
}

/** Adds a file's work to a workspace. It deletes nothing, and doing it twice does no more than once. */
export async function importWorkFile(workspace: Workspace, file: Blob): Promise<ImportedWork> {
  const { databases, accountId } = workspace;
  const isSameAccount = (await checkWorkFile(file)).accountId === accountId;
  const totals = { designs: 0, drafts: 0, pictures: 0, unchanged: 0, skipped: 0 };

  for await (const entry of entriesOf(file)) {
    if (entry.entry === 'picture') {
      if (await importPicture(workspace, entry)) totals.pictures += 1;
    } else if (entry.entry === 'command') {
      // What one account queued is never sent by another.
      const { data: command } = commandSchema.safeParse(entry.command);
      if (command && accountId && isSameAccount) {
        await databases.use(({ device }) => enqueue(device, accountId, command, entry.key));
      }
    } else if (entry.entry === 'document') {
      const { collection, document } = entry;
      const mine = isSameAccount ? entry : { ...entry, synced: false, base: null };
      if (collection === PULL_ONLY || !isUsable(entry)) totals.skipped += 1;
      else if (!(await databases.use(({ documents }) => importDocument(documents[collection], mine)))) {
        totals.unchanged += 1;
      } else if (document.kind === 'design') totals.designs += 1;
      else if (document.kind === 'draft') totals.drafts += 1;
    }
  }
  return totals;
}

async function importPicture(
  { databases, pictures }: Workspace,
  { hash, checksum, type, base64 }: Extract<Entry, { entry: 'picture' }>,
): Promise<boolean> {
  if (await databases.use(({ device }) => device.pictures.where({ hash }).count())) return false;
  const picture = { hash, type, bytes: fromBase64(base64), savedAt: Date.now() };
  // The server would refuse bytes that it has itself rewritten.
  if (hash === checksum) await pictures.keep(picture);
  else await databases.use(({ device }) => keepDownloadedPicture(device, picture));
  return true;
}

/** Something she has deleted since comes back as a copy, because a deletion is final. */
async function importDocument(rows: RowCollection, entry: DocumentEntry): Promise<boolean> {
  const wasDeleted = (await readRow(rows, entry.document.id))?.document.deleted;
  const wanted = wasDeleted
    ? { ...entry, document: rescue(entry.document), synced: false, base: null }
    : entry;
  const { document, synced, base } = wanted;
  let isChanged = false;
  await changeRow(rows, document.id, (held) => {
    const next = held ? combine(held, wanted) : waitingRow(document, synced ? document : base);
    isChanged = next !== undefined;
    return next;
  });
  return isChanged;
}

function combine(held: Row, { document, synced, base }: DocumentEntry): WithDeleted<Row> | undefined {
  const here = held.document;
  if (here.deleted || here.kind !== document.kind || takesIn(here, document)) return undefined;
  if (takesIn(document, here)) return faultInChange(here, document) ? undefined : editedRow(held, document);
  if (synced) return undefined;

  // The device's value stays, and where the file's differs she is offered it.
  const shared = base && takesIn(here, base) ? base : undefined;
  const merged = reconcile({ base: shared, local: here, remote: document }).document;
  const isNews = ({ field, value }: (typeof merged.overwritten)[number]): boolean =>
    !here.overwritten.some((note) => note.field === field && sameJson(note.value, value));
  const notes = merged.overwritten.filter(isNews);
  if (notes.length === 0 && sameJson(merged.data, here.data)) return undefined;
  return editedRow(held, revise(merged, { overwritten: [...here.overwritten, ...notes] }));
}

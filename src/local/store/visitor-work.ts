import { Dexie } from 'dexie';
import { DRAFT_LIFETIME_MS } from '../../domain/documents/draft.ts';
import { COLLECTIONS } from '../../domain/documents/kinds.ts';
import { eraseDatabase, VISITOR_DATABASE } from '../device/database-names.ts';
import { queuedEvents } from '../device/event-queue.ts';
import { withLock } from '../device/lock.ts';
import { changeRow } from '../sync/change-row.ts';
import { waitingRow } from '../sync/row.ts';
import { Workspace } from './workspace.ts';

/** A visitor's work is deleted a day after she last touched it, photos and all. */
export function openVisitorWorkspace(isWanted?: () => boolean): Promise<Workspace> {
  return withLock(VISITOR_DATABASE, async () => {
    const visitor = await Workspace.open(VISITOR_DATABASE, null, isWanted);
    if (!(await hasExpired(visitor))) return visitor;
    await visitor.close();
    await eraseDatabase(VISITOR_DATABASE);
    return Workspace.open(VISITOR_DATABASE, null, isWanted);
  });
}

/** Copies first and erases last, so a move that is cut short is finished the next time. */
export function moveVisitorWork(account: Workspace): Promise<void> {
  return withLock(VISITOR_DATABASE, async () => {
    if (!(await Dexie.exists(VISITOR_DATABASE))) return;
    const visitor = await Workspace.open(VISITOR_DATABASE, null, () => false);
    try {
      if (!(await hasExpired(visitor))) await copy(visitor, account);
    } finally {
      await visitor.close();
    }
    await eraseDatabase(VISITOR_DATABASE);
  });
}

async function copy(visitor: Workspace, account: Workspace): Promise<void> {
  for (const picture of await visitor.device.pictures.toArray()) await account.pictures.keep(picture);
  for (const name of COLLECTIONS) {
    for (const row of await visitor.documents[name].find().exec()) {
      const { document } = row.toMutableJSON();
      if (document.deleted) continue;
      await changeRow(account.documents[name], row.id, (held) =>
        held ? undefined : waitingRow(document, null),
      );
    }
  }
  for (const event of await queuedEvents(visitor.device)) await account.track(event);
  const choices = await visitor.device.draftChoices.toArray();
  await account.device.draftChoices.bulkPut(choices.filter(({ draftId }) => draftId !== null));
}

async function hasExpired({ documents, device }: Workspace): Promise<boolean> {
  const rows = await Promise.all(COLLECTIONS.map((name) => documents[name].find().exec()));
  const pictureTimes = (await device.pictures.orderBy('savedAt').keys()).map(Number);
  const times = [...rows.flat().map((row) => row.document.updatedAt), ...pictureTimes];
  const lastTouched = Math.max(0, ...times);
  return lastTouched > 0 && Date.now() - lastTouched >= DRAFT_LIFETIME_MS;
}

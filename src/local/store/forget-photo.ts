import { concatMap, debounce, type Subscription, timer } from 'rxjs';
import { type CommandOf, MAX_DESIGNS_NAMED } from '../../domain/api/commands.ts';
import { erasureSchema, type PhotoDeletion } from '../../domain/documents/erasure.ts';
import { COLLECTIONS, PULL_ONLY } from '../../domain/documents/kinds.ts';
import type { SyncedDocument } from '../../domain/documents/synced-document.ts';
import { picturesNamedIn, withoutPhoto } from '../../domain/documents/without-photo.ts';
import { enqueue } from '../device/outbox.ts';
import { changeRow } from '../sync/change-row.ts';
import { editedRow, listPrefix } from '../sync/row.ts';
import type { Connections } from '../sync/rx-database.ts';

const HER_COLLECTIONS = COLLECTIONS.filter((name) => name !== PULL_ONLY);
/** Time for the changes that came with an erasure to be pulled, which spares making them again. */
const SETTLE_MS = 1000;

/** Takes a photo and its drawings off this device, and gives the documents that held them, as they were. */
export async function forgetPhoto(
  connections: Connections,
  deletion: PhotoDeletion,
): Promise<SyncedDocument[]> {
  const changed: SyncedDocument[] = [];
  for (const name of HER_COLLECTIONS) {
    const rows = connections.documents[name];
    for (const found of await rows.find().exec()) {
      const { document } = found.toMutableJSON();
      if (withoutPhoto(document, deletion) === document) continue;
      changed.push(document);
      await changeRow(
        rows,
        document.id,
        (row) => row && editedRow(row, withoutPhoto(row.document, deletion)),
      );
    }
  }
  const finished = await forgetFinishes(connections, new Set(changed.map(({ id }) => id)));
  await dropUnused(connections, [...picturesNamedIn(changed), ...finished]);
  return changed;
}

/** Drops the requests that would still send the photo away, and gives the pictures that were made from it. */
async function forgetFinishes(
  { device, documents }: Connections,
  designIds: Set<unknown>,
): Promise<Set<string>> {
  const requests = device.outbox.filter(
    ({ command }) => command.type === 'request-finish' && designIds.has(command.designId),
  );
  const unsent = await requests.toArray();
  await requests.delete();
  const records = (await documents[PULL_ONLY].find().exec()).map((row) => row.toJSON().document);
  return picturesNamedIn([
    unsent,
    records.filter(({ kind, data }) => kind === 'finish' && designIds.has(data.designId)),
  ]);
}

export function deletionCommand(
  { photoId, figure }: PhotoDeletion,
  designIds: string[],
): CommandOf<'delete-photo'> {
  return { type: 'delete-photo', photoId, figure, designIds: designIds.slice(0, MAX_DESIGNS_NAMED) };
}

/** Carries out, once each, the deletions that the server reports, whichever device they were made on. */
export function followErasures(connections: Connections, accountId: string): Subscription {
  const prefix = listPrefix('erasure', null);
  const selector = { listKey: { $gte: prefix, $lt: `${prefix}~` } };
  return (
    connections.documents[PULL_ONLY]
      .find({ selector })
      .$.pipe(
        // debounceTime goes by the clock, and would wait for it to catch up if it were put back.
        debounce(() => timer(SETTLE_MS)),
        concatMap(async (rows) => {
          for (const row of rows) await applyErasure(connections, accountId, row.toMutableJSON().document);
        }),
      )
      // A failure means that the databases are going. What is left undone is done when they next open.
      .subscribe({ error: () => undefined })
  );
}

async function applyErasure(
  connections: Connections,
  accountId: string,
  record: SyncedDocument,
): Promise<void> {
  const { device } = connections;
  const name = `applied-${record.id}` as const;
  const erasure = erasureSchema.safeParse(record.data).data;
  if (!erasure || (await device.milestones.get(name))) return;

  const changed = await forgetPhoto(connections, erasure);
  await dropUnused(connections, erasure.pictures);
  // What remains belongs to work that the server had not heard of, so it needs them again.
  await device.transaction('rw', device.pictures, device.backedUp, device.outbox, async () => {
    await device.backedUp.bulkDelete(erasure.pictures);
    for (const hash of await device.pictures.where('hash').anyOf(erasure.pictures).primaryKeys()) {
      await enqueue(device, accountId, { type: 'upload-picture', hash }, hash);
    }
  });
  // Designs made while this device was away may have taken new drawings of her to the server since.
  const designIds = changed.filter(({ kind }) => kind === 'design').map(({ id }) => id);
  if (designIds.length > 0) await enqueue(device, accountId, deletionCommand(erasure, designIds));
  await device.milestones.put({ name, at: Date.now() });
}

/** A picture that a queued command needs stays until the server has run that, and reports it erased. */
async function dropUnused({ device, documents }: Connections, hashes: string[]): Promise<void> {
  const rows = await Promise.all(HER_COLLECTIONS.map((name) => documents[name].find().exec()));
  const commands = await device.outbox.filter(({ command }) => command.type !== 'upload-picture').toArray();
  const inUse = picturesNamedIn([rows.flat().map((row) => row.toJSON().document), commands]);
  const unused = hashes.filter((hash) => !inUse.has(hash));
  await device.transaction('rw', device.pictures, device.backedUp, device.outbox, async () => {
    await device.pictures.bulkDelete(unused);
    await device.backedUp.bulkDelete(unused);
    await device.outbox.where('key').anyOf(unused).delete();
  });
}

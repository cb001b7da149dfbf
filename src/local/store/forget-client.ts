import { concatMap, type Subscription } from 'rxjs';
import { clientErasureSchema, clientOf } from '../../domain/boutique/client.ts';
import { PULL_ONLY, rulesOf } from '../../domain/documents/kinds.ts';
import { tombstone } from '../../domain/documents/synced-document.ts';
import { picturesNamedIn } from '../../domain/documents/without-photo.ts';
import type { OutboxRow } from '../device/device-database.ts';
import { changeRow } from '../sync/change-row.ts';
import { baseOf, editedRow, listPrefix } from '../sync/row.ts';
import type { Connections } from '../sync/rx-database.ts';
import { everyRow } from './client-pictures.ts';

/**
 * Takes a deleted client off this device. Work of hers that the server holds is left for it to delete, since it
 * finds her pictures by reading that work; with no client to open, nothing shows it meanwhile.
 */
export async function forgetClient(
  { device, documents }: Connections,
  clientId: string,
  erasedPictures: readonly string[] = [],
): Promise<void> {
  const rows = await everyRow(documents);
  const hers = rows.filter(({ document }) => clientOf(document) === clientId);
  const others = rows.filter(
    ({ document }) => clientOf(document) !== clientId && document.kind !== 'client-erasure',
  );
  const ids = [clientId, ...hers.map(({ id }) => id)];
  const isHers = ({ command }: OutboxRow): boolean =>
    command.type !== 'delete-client' && ids.some((id) => JSON.stringify(command).includes(`"${id}"`));

  await device.transaction(
    'rw',
    device.pictures,
    device.backedUp,
    device.outbox,
    device.draftChoices,
    async () => {
      const commands = await device.outbox.filter(isHers).toArray();
      const inUse = picturesNamedIn(others);
      const going = [...picturesNamedIn([hers, commands]), ...erasedPictures].filter(
        (hash) => !inUse.has(hash),
      );
      await device.pictures.bulkDelete(going);
      await device.backedUp.bulkDelete(going);
      await device.outbox
        .where('key')
        .anyOf([...going, ...commands.map(({ key }) => key)])
        .delete();
      await device.draftChoices.delete(clientId);
    },
  );

  for (const found of hers) {
    const collection = rulesOf(found.document.kind)?.collection;
    const isLeftToServer = found.document.clientId !== null && baseOf(found) !== null;
    if (!collection || collection === PULL_ONLY || isLeftToServer) continue;
    await changeRow(documents[collection], found.id, (row) =>
      row && !row.document.deleted ? editedRow(row, tombstone(row.document)) : undefined,
    );
  }
}

/** Carries out, once each, the deletions that the server reports, whichever tablet they were made on. */
export function followClientErasures(connections: Connections): Subscription {
  const { milestones } = connections.device;
  const prefix = listPrefix('client-erasure', null);
  return (
    connections.documents[PULL_ONLY]
      .find({ selector: { listKey: { $gte: prefix, $lt: `${prefix}~` } } })
      .$.pipe(
        concatMap(async (rows) => {
          for (const row of rows) {
            const name = `applied-${row.id}` as const;
            const erasure = clientErasureSchema.safeParse(row.toJSON().document.data).data;
            if (!erasure || (await milestones.get(name))) continue;
            await forgetClient(connections, erasure.client, erasure.pictures);
            await milestones.put({ name, at: Date.now() });
          }
        }),
      )
      // A failure means that the databases are going. What is left undone is done when they next open.
      .subscribe({ error: () => undefined })
  );
}

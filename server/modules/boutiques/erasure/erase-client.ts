import { clientOf } from '../../../../src/domain/boutique/client.ts';
import { COLLECTIONS } from '../../../../src/domain/documents/kinds.ts';
import { type SyncedDocument, tombstone } from '../../../../src/domain/documents/synced-document.ts';
import { picturesNamedIn } from '../../../../src/domain/documents/without-photo.ts';
import { newId } from '../../../../src/domain/id.ts';
import { timestamp } from '../../../platform/database/time.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import type { Services } from '../../../services.ts';
import { sweepPictures } from '../../erasure/sweep-pictures.ts';
import type { PictureStores } from '../../pictures/pictures.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { writeDocument } from '../../sync/documents.ts';
import { writeRecord } from '../../sync/records.ts';
import { type ClientKey, documentsOf, erasedAmong } from '../clients.ts';
import { endHandovers } from '../handover/links.ts';
import { findShop } from '../shops.ts';
import { eraseOrders } from './her-orders.ts';
import { eraseFinishes, eraseLinks, eraseThreads } from './her-rows.ts';
import { picturesInUse, picturesJustArrived, SETTLING_MS } from './pictures.ts';

type Parts = Pick<Services, 'database' | 'feed' | 'files'>;

/** Erases all that is hers, except what an open order needs. It is safe to repeat, and is repeated for what comes late. */
export async function eraseClient(stores: PictureStores, key: ClientKey): Promise<{ pictures: number }> {
  const { database: transaction } = stores;
  const { accountId, clientId } = key;
  if (!(await findShop(transaction, accountId)))
    throw new HttpError('boutique-only', 'This is for boutiques.');
  const earlier = await transaction
    .selectFrom('erasedClient')
    .select('openOrderIds')
    .where((where) => where.and({ accountId, clientId }))
    .executeTakeFirst();
  const before = await documentsOf(transaction, key);

  await endHandovers(transaction, key);
  await eraseFinishes(stores, accountId, before);
  await eraseLinks(transaction, before);
  const openOrderIds = await eraseOrders(transaction, key, JSON.parse(earlier?.openOrderIds ?? '[]'));
  await eraseThreads(transaction, key, before);
  for (const { collection, document } of await documentsOf(transaction, key))
    if (!document.deleted) await writeDocument(transaction, { accountId, collection }, tombstone(document));

  const hers = picturesNamedIn(before);
  const inUse = await picturesInUse(transaction, accountId);
  const unclaimed = (await picturesJustArrived(transaction, accountId)).filter(
    (hash) => !hers.has(hash) && !inUse.has(hash),
  );
  const pictures = await sweepPictures(stores, accountId, new Set([...inUse, ...unclaimed]));
  if (!earlier || pictures.length > 0) {
    const record = { accountId, kind: 'client-erasure', id: `client-erasure-${newId()}` } as const;
    await writeRecord(transaction, record, () => ({ client: clientId, pictures }));
  }

  // A document that has just been erased may still have pictures on their way.
  const isUnfinished =
    unclaimed.length > 0 || openOrderIds.length > 0 || before.some((each) => !each.document.deleted);
  const row = {
    openOrderIds: JSON.stringify(openOrderIds),
    reviewAt: isUnfinished ? timestamp(Date.now() + SETTLING_MS) : null,
  };
  await transaction
    .insertInto('erasedClient')
    .values({ accountId, clientId, ...row })
    .onConflict((conflict) => conflict.columns(['accountId', 'clientId']).doUpdateSet(row))
    .execute();
  return { pictures: pictures.length };
}

/** After a push: a tablet that was offline when a client was deleted may have sent more of hers. */
export async function eraseStragglers(
  services: Parts,
  accountId: string,
  pushed: SyncedDocument[],
): Promise<void> {
  const clientIds = new Set(
    pushed.flatMap((document) => (document.deleted ? [] : (clientOf(document) ?? []))),
  );
  for (const clientId of await erasedAmong(services.database, accountId, [...clientIds]))
    await eraseAgain(services, { accountId, clientId });
}

export async function reviewErasedClients(services: Parts, stopping: AbortSignal): Promise<void> {
  const due = services.database.selectFrom('erasedClient').select(['accountId', 'clientId']);
  for (const key of await due.where('reviewAt', '<=', timestamp()).execute()) {
    if (stopping.aborted) return;
    await eraseAgain(services, key);
  }
}

async function eraseAgain(services: Parts, key: ClientKey): Promise<void> {
  await changeAccount(services, key.accountId, (database) =>
    eraseClient({ database, files: services.files }, key),
  );
  for (const collection of COLLECTIONS) services.feed.announce(key.accountId, collection);
}

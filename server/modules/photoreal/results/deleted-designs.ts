import type { CommandOf } from '../../../../src/domain/api/commands.ts';
import { finishId } from '../../../../src/domain/documents/finish.ts';
import { PULL_ONLY } from '../../../../src/domain/documents/kinds.ts';
import { tombstone } from '../../../../src/domain/documents/synced-document.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { timestamp } from '../../../platform/database/time.ts';
import type { Services } from '../../../services.ts';
import type { PictureStores } from '../../pictures/pictures.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { lockAccount, readDocuments, writeDocuments } from '../../sync/documents.ts';
import { moveIncludedFinish } from '../charges.ts';
import { cancelJobs } from '../jobs/end-job.ts';
import { readDesign } from '../stored-design.ts';
import { type DesignKey, readFinish, readFinishes, versionKey, writeFinish } from './finish-records.ts';
import { emptyFinish } from './forget-finishes.ts';
import { dropShown } from './shown-pictures.ts';

/** A drawing can be made again for nothing and a finish cannot, so it outlasts the offer to undo a deletion. */
const UNDO_MS = 10 * 60_000;

type Parts = Pick<Services, 'database' | 'feed' | 'files'>;

/** If the server holds the design as deleted, cancels its jobs now and has its finishes removed shortly. */
export async function retireFinishes(services: Parts, key: DesignKey): Promise<void> {
  const { database } = services;
  if ((await readFinishes(database, key)).length === 0 || (await readDesign(database, key))) return;
  await changeAccount(services, key.accountId, async (transaction) => {
    await cancelJobs(transaction, key);
    await transaction
      .insertInto('finishRemoval')
      .values({ ...key, dueAt: timestamp(Date.now() + UNDO_MS) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

export async function removeRetiredFinishes(services: Parts): Promise<void> {
  const removals = services.database.selectFrom('finishRemoval').select(['accountId', 'designId']);
  for (const key of await removals.where('dueAt', '<=', timestamp()).execute()) {
    await changeAccount(services, key.accountId, (database) =>
      remove({ database, files: services.files }, key),
    );
  }
}

/** Gives a design's finishes to the one that it was restored as. */
export async function moveFinishes(
  transaction: Database,
  accountId: string,
  { from, designId }: CommandOf<'move-links'>,
): Promise<void> {
  if (from === designId || !(await readDesign(transaction, { accountId, designId }))) return;
  await cancelJobs(transaction, { accountId, designId: from });
  await moveIncludedFinish(transaction, accountId, { from: `render-${from}`, to: `render-${designId}` });
  for (const finish of await readFinishes(transaction, { accountId, designId: from })) {
    const old = versionKey({ accountId, ...finish });
    if (await readFinish(transaction, { ...old, designId })) continue;
    await writeFinish(transaction, { ...old, designId }, { ...finish, designId });
    await writeFinish(transaction, old, { phase: 'cancelled', error: null, front: null, back: null });
    await transaction
      .updateTable('finishOriginal')
      .set({ designId })
      .where((where) => where.and({ ...old }))
      .execute();
  }
}

async function remove(stores: PictureStores, { accountId, designId }: DesignKey): Promise<void> {
  const { database: transaction } = stores;
  const finishes = await readFinishes(transaction, { accountId, designId });
  for (const finish of finishes) {
    await emptyFinish(stores, accountId, finish);
    await dropShown(stores, accountId, [finish.front, finish.back]);
  }
  const shelf = { accountId, collection: PULL_ONLY };
  const records = await readDocuments(transaction, shelf, finishes.map(finishId));
  const latestChange = await lockAccount(transaction, accountId);
  await writeDocuments(transaction, shelf, [...records.values()].map(tombstone), latestChange);
  await transaction
    .deleteFrom('finishRemoval')
    .where((where) => where.and({ accountId, designId }))
    .execute();
}

import type { CommandOf } from '../../../src/domain/api/commands.ts';
import type { SyncedDocument } from '../../../src/domain/documents/synced-document.ts';
import {
  isOnPhoto,
  linkShowsHer,
  picturesNamedIn,
  withoutPhoto,
} from '../../../src/domain/documents/without-photo.ts';
import { newId } from '../../../src/domain/id.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { revokeLink } from '../links/commands.ts';
import { toStoredLink } from '../links/stored-link.ts';
import { detachThreads } from '../messages/erasure.ts';
import { detachOrders } from '../orders/erasure.ts';
import { forgetFinishesOfPhoto } from '../photoreal/results/forget-finishes.ts';
import { lockAccount, writeDocuments } from '../sync/documents.ts';
import { writeRecord } from '../sync/records.ts';
import { sweepPictures } from './sweep-pictures.ts';

/** Keeps a record far below a document's size limit. */
const PICTURES_PER_RECORD = 5000;

/** Deletes a photo and the pictures of her made from it, and closes the links that show them. Her gowns stay. */
export async function erasePhoto(
  transaction: Database,
  files: FileStore,
  accountId: string,
  { photoId, figure, designIds }: Omit<CommandOf<'delete-photo'>, 'type'>,
  sparedPictures: string[] = [],
): Promise<{ pictures: number }> {
  const rows = await transaction
    .selectFrom('document')
    .select(['collection', 'body'])
    .where('accountId', '=', accountId)
    .where('collection', '!=', 'records')
    .execute();
  const worn = [...designIds];
  const remaining: SyncedDocument[] = [];
  for (const { collection, body } of rows) {
    const before: SyncedDocument = JSON.parse(body);
    const after = withoutPhoto(before, { photoId, figure });
    if (isOnPhoto(before.data.wearer, photoId)) worn.push(before.id);
    if (!after.deleted) remaining.push(after);
    // Drafts are left to her devices: she may have chosen another photo since, which this would conflict with.
    if (after !== before && (collection === 'designs' || collection === 'library')) {
      const latestChange = await lockAccount(transaction, accountId);
      await writeDocuments(transaction, { accountId, collection }, [after], latestChange);
    }
  }

  const links = (
    await transaction.selectFrom('link').selectAll().where('accountId', '=', accountId).execute()
  ).map(toStoredLink);
  for (const link of links)
    if (linkShowsHer(link, worn)) await revokeLink(transaction, accountId, link.linkId);

  // A deleted design no longer says whose photo it was on, so its pictures of her go too.
  const untouched = new Set(remaining.map(({ id }) => id).filter((id) => !worn.includes(id)));
  const linked = links.flatMap(({ onForm, gowns }) =>
    gowns.map((each) => (onForm || untouched.has(each.designId) ? each : each.gown)),
  );
  const reported = await detachReports(transaction, accountId, untouched);
  const ordered = await detachOrders(transaction, accountId, untouched);
  const messaged = await detachThreads(transaction, accountId);
  const stores = { database: transaction, files };
  const finished = await forgetFinishesOfPhoto(stores, accountId, { photoId, designIds: worn });
  const inUse = picturesNamedIn([remaining, linked, reported, ordered, messaged, finished, sparedPictures]);
  const erased = await sweepPictures(stores, accountId, inUse);

  for (let start = 0; start === 0 || start < erased.length; start += PICTURES_PER_RECORD) {
    const pictures = erased.slice(start, start + PICTURES_PER_RECORD);
    const record = { accountId, kind: 'erasure', id: `erasure-${newId()}` } as const;
    await writeRecord(transaction, record, () => ({ photoId, figure, pictures }));
  }
  return { pictures: erased.length };
}

/** Takes the picture out of her reports on any other design than these, and gives what reports still hold. */
async function detachReports(
  transaction: Database,
  accountId: string,
  designIds: Set<string>,
): Promise<object[]> {
  const reports = transaction
    .selectFrom('supportTicket')
    .select(['id', 'designId', 'picture', 'gown'])
    .where('accountId', '=', accountId);
  for (const { id, designId, picture } of await reports.execute()) {
    if (picture === null || designIds.has(designId ?? '')) continue;
    await transaction.updateTable('supportTicket').set({ picture: null }).where('id', '=', id).execute();
  }
  return reports.execute();
}

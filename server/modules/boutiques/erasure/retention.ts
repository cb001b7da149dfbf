import { appointmentSchema } from '../../../../src/domain/boutique/client.ts';
import { SHOP_PREFERENCES_ID, shopPreferencesSchema } from '../../../../src/domain/boutique/preferences.ts';
import { COLLECTIONS } from '../../../../src/domain/documents/kinds.ts';
import { photoSchema } from '../../../../src/domain/documents/photo.ts';
import { DEFAULT_FIGURE } from '../../../../src/domain/figure.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { DAY_MS, millisOf } from '../../../platform/database/time.ts';
import type { Services } from '../../../services.ts';
import { erasePhoto } from '../../erasure/erase-photo.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { readKind } from '../../sync/documents.ts';
import { picturesJustArrived } from './pictures.ts';

/** Erases the photos of clients who have not been back within the days that their shop has set. */
export async function eraseOldPhotos(
  services: Pick<Services, 'database' | 'feed' | 'files'>,
  stopping: AbortSignal,
): Promise<void> {
  const { database, feed, files } = services;
  for (const { id: accountId } of await database.selectFrom('boutique').select('id').execute()) {
    for (const photoId of await overduePhotos(database, accountId)) {
      if (stopping.aborted) return;
      const deletion = { photoId, figure: DEFAULT_FIGURE, designIds: [] };
      await changeAccount(services, accountId, async (transaction) =>
        erasePhoto(
          transaction,
          files,
          accountId,
          deletion,
          await picturesJustArrived(transaction, accountId),
        ),
      );
      for (const collection of COLLECTIONS) feed.announce(accountId, collection);
    }
  }
}

async function overduePhotos(database: Database, accountId: string): Promise<string[]> {
  const stored = (await readKind(database, accountId, 'shop-preferences')).find(
    ({ id }) => id === SHOP_PREFERENCES_ID,
  );
  const { photoDays } = shopPreferencesSchema.parse(stored?.data ?? {});
  if (photoDays === null) return [];
  const cutOff = Date.now() - photoDays * DAY_MS;
  const recent = await clientsSeenSince(database, accountId, cutOff);

  const overdue: string[] = [];
  for (const { id, clientId, createdAt, data } of await readKind(database, accountId, 'photo')) {
    if (clientId === null || recent.has(clientId)) continue;
    // By our own clock where we can, since a tablet's may be years out.
    const picture = await database
      .selectFrom('picture')
      .select('createdAt')
      .where((where) => where.and({ accountId, hash: photoSchema.parse(data).master.hash }))
      .executeTakeFirst();
    if ((picture ? millisOf(picture.createdAt) : createdAt) < cutOff) overdue.push(id);
  }
  return overdue;
}

/** A visit dated after tomorrow comes from a wrong clock, and must not keep a photo for years. */
async function clientsSeenSince(database: Database, accountId: string, since: number): Promise<Set<string>> {
  const visits = (await readKind(database, accountId, 'appointment')).map(({ data }) =>
    appointmentSchema.parse(data),
  );
  const isRecent = (time: number): boolean => time >= since && time < Date.now() + DAY_MS;
  return new Set(
    visits.filter(({ startedAt, endedAt }) => isRecent(endedAt ?? startedAt)).map(({ client }) => client),
  );
}

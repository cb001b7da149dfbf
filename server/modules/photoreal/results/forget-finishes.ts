import type { Finish } from '../../../../src/domain/documents/finish.ts';
import type { PictureStores } from '../../pictures/pictures.ts';
import { cancelJobs } from '../jobs/end-job.ts';
import { readFinishes, versionKey, writeFinish } from './finish-records.ts';
import { dropOriginals } from './originals.ts';

/** Cancels a finish's job and empties its record. Its shown pictures are left to the caller. */
export async function emptyFinish(stores: PictureStores, accountId: string, finish: Finish): Promise<void> {
  const key = versionKey({ accountId, ...finish });
  await cancelJobs(stores.database, key);
  await writeFinish(stores.database, key, { phase: 'cancelled', error: null, front: null, back: null });
  await dropOriginals(stores, key);
}

/** Empties the finishes that a deleted photo may show in. Gives what names the pictures that others still need. */
export async function forgetFinishesOfPhoto(
  stores: PictureStores,
  accountId: string,
  { photoId, designIds }: { photoId: string; designIds: string[] },
): Promise<unknown[]> {
  const kept: unknown[] = [];
  for (const finish of await readFinishes(stores.database, { accountId })) {
    const showsHer = finish.photoId === photoId || designIds.includes(finish.designId);
    if (showsHer) await emptyFinish(stores, accountId, finish);
    else kept.push(finish.front?.picture, finish.back?.picture);
  }
  const jobs = stores.database.selectFrom('finishJob').select('request').where('accountId', '=', accountId);
  return [...kept, await jobs.execute()];
}

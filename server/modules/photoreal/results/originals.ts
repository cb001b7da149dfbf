import type { Finish } from '../../../../src/domain/documents/finish.ts';
import { newId } from '../../../../src/domain/id.ts';
import type { View } from '../../../../src/domain/picture.ts';
import { pictureFolder } from '../../pictures/picture-folder.ts';
import { type PictureStores, readPicture } from '../../pictures/pictures.ts';
import { type VersionKey, versionKey } from './finish-records.ts';

export async function keepOriginal(
  { database, files }: PictureStores,
  key: VersionKey,
  { view, markedPicture, bytes }: { view: View; markedPicture: string; bytes: Buffer },
): Promise<void> {
  const fileKey = `${pictureFolder(key.accountId)}/originals/${newId()}.webp`;
  await files.put(fileKey, bytes);
  await database
    .insertInto('finishOriginal')
    .values({ ...versionKey(key), view, markedPicture, fileKey })
    .execute();
}

/** One side of a finish with no watermark, if it has that side. */
export async function readClean(
  stores: PictureStores,
  accountId: string,
  finish: Finish,
  view: View,
): Promise<Buffer | undefined> {
  const side = finish[view];
  if (!side) return undefined;
  if (!side.isWatermarked) return readPicture(stores, { accountId, hash: side.picture.hash });
  const { fileKey } = await stores.database
    .selectFrom('finishOriginal')
    .select('fileKey')
    .where((where) => where.and({ ...versionKey({ accountId, ...finish }), view }))
    .executeTakeFirstOrThrow();
  return stores.files.get(fileKey);
}

/** Of one side, or of both. */
export async function dropOriginals(
  { database, files }: PictureStores,
  key: VersionKey,
  view?: View,
): Promise<void> {
  const dropped = await database
    .deleteFrom('finishOriginal')
    .where((where) => where.and({ ...versionKey(key), view }))
    .returning('fileKey')
    .execute();
  for (const { fileKey } of dropped) await files.remove(fileKey);
}

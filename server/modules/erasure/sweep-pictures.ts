import type { PictureStores } from '../pictures/pictures.ts';

/**
 * Deletes every picture of the account that is not in use, and gives their hashes. Nothing less will do for a
 * deleted photo, since nothing says which photo a replaced drawing was made from.
 */
export async function sweepPictures(
  { database, files }: PictureStores,
  accountId: string,
  inUse: Set<string>,
): Promise<string[]> {
  const held = await database
    .selectFrom('picture')
    .select(['hash', 'fileKey'])
    .where('accountId', '=', accountId)
    .execute();
  const unused = held.filter(({ hash }) => !inUse.has(hash));
  for (const { hash, fileKey } of unused) {
    // The file first: if this is cut short, the row leads the next attempt back to it.
    await files.remove(fileKey);
    await database
      .deleteFrom('picture')
      .where((where) => where.and({ accountId, hash }))
      .execute();
  }
  return unused.map(({ hash }) => hash);
}

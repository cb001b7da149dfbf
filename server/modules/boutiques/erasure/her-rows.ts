import { finishSchema } from '../../../../src/domain/documents/finish.ts';
import { linkSchema, linkTermsSchema } from '../../../../src/domain/documents/link.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { timestamp } from '../../../platform/database/time.ts';
import { emptyFinish } from '../../photoreal/results/forget-finishes.ts';
import type { PictureStores } from '../../pictures/pictures.ts';
import { type ClientKey, liveOfKind, type Shelved } from '../clients.ts';

export async function eraseFinishes(
  stores: PictureStores,
  accountId: string,
  hers: Shelved[],
): Promise<void> {
  for (const { data } of liveOfKind(hers, 'finish'))
    await emptyFinish(stores, accountId, finishSchema.parse(data));
}

/** A link keeps its row, so that its address can never be made to show something else. */
export async function eraseLinks(transaction: Database, hers: Shelved[]): Promise<void> {
  for (const { data } of liveOfKind(hers, 'link')) {
    const { linkId, ...link } = linkSchema.parse(data);
    const terms = JSON.stringify(linkTermsSchema.parse({ ...link, caption: '', label: '' }));
    await transaction
      .updateTable('link')
      .set({ terms, revokedAt: timestamp() })
      .where('id', '=', linkId)
      .execute();
    for (const table of ['linkVote', 'linkComment'] as const)
      await transaction.deleteFrom(table).where('linkId', '=', linkId).execute();
  }
}

export async function eraseThreads(
  transaction: Database,
  { accountId, clientId }: ClientKey,
  hers: Shelved[],
): Promise<void> {
  await transaction
    .deleteFrom('thread')
    .where((where) => where.and({ accountId, clientId }))
    .execute();
  for (const { document } of hers.filter(({ collection }) => collection === 'designs')) {
    await transaction
      .deleteFrom('supportTicket')
      .where((where) => where.and({ accountId, designId: document.id }))
      .execute();
  }
}

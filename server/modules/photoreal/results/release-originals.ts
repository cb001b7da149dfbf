import { isPaid } from '../../../../src/domain/plans.ts';
import type { Services } from '../../../services.ts';
import { readSubscription } from '../../plans/subscriptions.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { readFinish, writeFinish } from './finish-records.ts';
import { dropOriginals } from './originals.ts';
import { dropShown, keepShown, prepareShown } from './shown-pictures.ts';

/**
 * Puts the clean picture in place of each watermarked one, if she is on a paid plan. It runs as her records are
 * pulled, so it follows every way of upgrading, the operator's command included.
 */
export async function releaseOriginals(
  services: Pick<Services, 'database' | 'feed' | 'files' | 'logger'>,
  accountId: string,
): Promise<void> {
  const { database, files, logger } = services;
  const originals = await database
    .selectFrom('finishOriginal')
    .selectAll()
    .where('accountId', '=', accountId)
    .execute();
  if (originals.length === 0 || !isPaid(await readSubscription(database, accountId))) return;

  for (const original of originals) {
    const { view, markedPicture, fileKey } = original;
    try {
      const shown = await prepareShown(await files.get(fileKey), false);
      await changeAccount(services, accountId, async (transaction) => {
        const stores = { database: transaction, files };
        const marked = (await readFinish(transaction, original))?.[view];
        if (marked?.picture.hash !== markedPicture) return;
        await keepShown(stores, accountId, shown);
        const clean = { ...marked, picture: shown.picture, isWatermarked: false };
        await writeFinish(transaction, original, { [view]: clean });
        await dropShown(stores, accountId, [marked]);
        await dropOriginals(stores, original, view);
      });
    } catch (error) {
      // Her other records must still reach her. Another of her devices may simply have been first.
      logger.warn({ err: error }, 'A clean picture could not be released');
    }
  }
}

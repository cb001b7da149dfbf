import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';

/** Takes letters out of the queue, if they are still in it. */
export async function withdrawMail(
  transaction: Database,
  which: { id: string } | { campaignId: string },
  reason: string,
): Promise<void> {
  await transaction
    .updateTable('mail')
    .set({ status: 'skipped', reason, letter: null, dueAt: timestamp() })
    .where((where) => where.and({ ...which, status: 'waiting' }))
    .execute();
}

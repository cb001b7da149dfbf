import type { Database } from '../../platform/database/tables.ts';
import { withdrawMail } from '../mail/withdraw-mail.ts';

/** Stops an order's tech packs that are still in the queue, so that nobody cuts from one that no longer stands. */
export async function recallTechPacks(transaction: Database, orderId: string, reason: string): Promise<void> {
  const sent = await transaction
    .selectFrom('dispatch')
    .select('mailId')
    .where('orderId', '=', orderId)
    .execute();
  for (const { mailId } of sent) if (mailId) await withdrawMail(transaction, { id: mailId }, reason);
}

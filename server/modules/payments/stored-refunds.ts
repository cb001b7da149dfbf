import type { Database, Tables } from '../../platform/database/tables.ts';
import type { PaymentContext } from './context.ts';
import { reportChange } from './stored-payments.ts';

export type StoredRefund = Tables['refund'];

export function findRefund(database: Database, id: string): Promise<StoredRefund | undefined> {
  return database.selectFrom('refund').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Stores what became of a refund. If that changes how much of its payment is refunded, the hook runs. */
export async function settleRefund(
  context: PaymentContext,
  transaction: Database,
  refund: StoredRefund & { status: 'made' | 'failed' },
): Promise<void> {
  const { id, paymentId, status, amount } = refund;
  const wasMade = (await findRefund(transaction, id))?.status === 'made';
  await transaction
    .insertInto('refund')
    .values(refund)
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ status }))
    .execute();
  if (wasMade === (status === 'made')) return;

  const payment = await transaction
    .updateTable('payment')
    .set((row) => ({ refunded: row('refunded', wasMade ? '-' : '+', amount) }))
    .where('id', '=', paymentId)
    .returningAll()
    .executeTakeFirstOrThrow();
  await reportChange(context, transaction, {
    event: wasMade ? 'refund-failed' : 'refunded',
    payment,
    amount,
  });
}

import type { Database } from '../../platform/database/tables.ts';
import { notify } from '../notices/notify.ts';
import type { PaymentChange } from '../payments/contract.ts';
import { checkoutEntryId, returnCredit } from './credit.ts';
import { startPaidMonth } from './manual/paid-month.ts';
import { paymentDeclined, refundFailed, refundMade } from './notices.ts';

/** Stripe's invoices come here only when refunded: a plan that Stripe bills follows its subscription. */
export async function onPlanPayment(
  transaction: Database,
  { event, payment, amount }: PaymentChange,
): Promise<void> {
  const { id, accountId } = payment;
  if (event === 'paid') return startPaidMonth(transaction, payment);
  if (event === 'refunded') return notify(transaction, accountId, refundMade(payment, amount));
  if (event === 'refund-failed') return notify(transaction, accountId, refundFailed(payment, amount));
  await returnCredit(transaction, checkoutEntryId(id));
  if (event === 'declined') await notify(transaction, accountId, paymentDeclined(payment));
}

import { formatMoney } from '../../../src/domain/money.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { audit } from '../staff/audit.ts';
import { changeAccount } from '../sync/change-account.ts';
import type { PaymentContext } from './context.ts';
import type { RefundOrder, StoredPayment } from './contract.ts';
import { findPayment } from './stored-payments.ts';
import { findRefund, type StoredRefund, settleRefund } from './stored-refunds.ts';
import { inTurn, requireStripe } from './stripe/client.ts';
import { sendRefund } from './stripe/refunds.ts';

export async function refundPayment(context: PaymentContext, order: RefundOrder): Promise<StoredPayment> {
  const { accountId, provider } = await findPayment(context.database, order.paymentId);
  if (provider === 'stripe') requireStripe(context);
  return inTurn(context, accountId, async () => {
    await changeAccount(context, accountId, async (transaction) => {
      const refund = await reserve(transaction, order);
      if (provider === 'manual') await settleRefund(context, transaction, { ...refund, status: 'made' });
    });
    await sendRefund(context, order.id);
    return findPayment(context.database, order.paymentId);
  });
}

/** Finishes the refunds that a lost answer or a stop of the server left unsure. */
export async function resendRefunds(context: PaymentContext, stopping: AbortSignal): Promise<void> {
  const unsure = context.database
    .selectFrom('refund')
    .select(['id', 'accountId'])
    .where('status', '=', 'sending');
  for (const { id, accountId } of await unsure.execute()) {
    if (stopping.aborted) return;
    await context.turns
      .take(accountId, () => sendRefund(context, id))
      .catch((error: unknown) => context.logger.warn({ err: error }, 'A refund could not be sent'));
  }
}

async function reserve(transaction: Database, order: RefundOrder): Promise<StoredRefund> {
  const { id, paymentId, amount, reason, actorId } = order;
  const known = await findRefund(transaction, id);
  if (known && (known.paymentId !== paymentId || known.amount !== amount))
    throw new HttpError('key-reused', 'That id has been used for another refund.');
  if (known?.status === 'failed') throw new HttpError('wrong-state', 'This refund failed. Start a new one.');
  if (known) return known;

  const payment = await findPayment(transaction, paymentId);
  await requireRefundable(transaction, payment, amount);
  const { accountId, currency } = payment;
  const refund = {
    id,
    accountId,
    paymentId,
    amount,
    reason,
    status: 'sending',
    createdAt: timestamp(),
  } as const;
  await transaction.insertInto('refund').values(refund).execute();
  const detail = { paymentId, amount, currency, reason };
  await audit(transaction, { actorId, action: 'refund-payment', subjectId: accountId, detail });
  return refund;
}

async function requireRefundable(database: Database, payment: StoredPayment, amount: number): Promise<void> {
  if (!Number.isSafeInteger(amount) || amount < 1)
    throw new HttpError(
      'invalid-request',
      'The amount must be a whole number of minor units, and more than zero.',
    );
  if (payment.status !== 'paid')
    throw new HttpError('wrong-state', `Payment ${payment.number} has not been paid.`);
  const { taken } = await database
    .selectFrom('refund')
    .select(({ fn }) => fn.sum('amount').as('taken'))
    .where('paymentId', '=', payment.id)
    .where('status', '!=', 'failed')
    .executeTakeFirstOrThrow();
  const left = { amount: Math.max(0, payment.amount - Number(taken)), currency: payment.currency };
  if (amount > left.amount)
    throw new HttpError(
      'wrong-state',
      `Only ${formatMoney(left)} of payment ${payment.number} is left to refund.`,
    );
  if (payment.provider === 'stripe' && !payment.stripeIntentId)
    throw new HttpError('wrong-state', 'Stripe did not collect this payment, so it cannot refund it.');
}

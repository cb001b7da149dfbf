import type Stripe from 'stripe';
import { timestamp } from '../../../platform/database/time.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import { changeAccount } from '../../sync/change-account.ts';
import type { PaymentContext, Update } from '../context.ts';
import { findPayment } from '../stored-payments.ts';
import { findRefund, settleRefund } from '../stored-refunds.ts';
import { isRefusal, requireStripe } from './client.ts';

/** Sends a refund that is waiting to be sent. If Stripe's answer is lost, it goes on waiting. */
export async function sendRefund(context: PaymentContext, refundId: string): Promise<void> {
  const refund = await findRefund(context.database, refundId);
  if (refund?.status !== 'sending') return;
  const { stripeIntentId } = await findPayment(context.database, refund.paymentId);
  const intentId = stripeIntentId ?? '';
  const stripe = requireStripe(context);
  const save = (update: Update): Promise<void> => changeAccount(context, refund.accountId, update);

  // Stripe forgets an idempotency key after a day, so an earlier attempt is looked for first.
  const refunds = await listRefunds(stripe, intentId);
  if (!refunds.some(({ metadata }) => metadata?.refundId === refundId)) {
    const params = { payment_intent: intentId, amount: refund.amount, metadata: { refundId } };
    try {
      refunds.push(await stripe.refunds.create(params, { idempotencyKey: `refund-${refundId}` }));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      await save((transaction) => settleRefund(context, transaction, { ...refund, status: 'failed' }));
      throw new HttpError('wrong-state', `Stripe refused the refund: ${error.message}`);
    }
  }
  await save(storeRefunds(context, intentId, refunds));
}

/** Includes those made in Stripe's dashboard. */
export async function fetchRefunds(context: PaymentContext, intentId: string): Promise<Update> {
  return storeRefunds(context, intentId, await listRefunds(requireStripe(context), intentId));
}

function listRefunds(stripe: Stripe, intentId: string): Promise<Stripe.Refund[]> {
  return stripe.refunds.list({ payment_intent: intentId, limit: 100 }).autoPagingToArray({ limit: 10_000 });
}

function hasFailed({ status }: Stripe.Refund): boolean {
  return status === 'failed' || status === 'canceled';
}

function storeRefunds(context: PaymentContext, intentId: string, refunds: Stripe.Refund[]): Update {
  // Failures go first, since they make room for the refunds that replaced them.
  const ordered = refunds.toSorted((a, b) => Number(hasFailed(b)) - Number(hasFailed(a)));
  return async (transaction) => {
    const payment = await transaction
      .selectFrom('payment')
      .select(['id as paymentId', 'accountId'])
      .where('stripeIntentId', '=', intentId)
      .executeTakeFirst();
    if (!payment) return;
    for (const refund of ordered) {
      await settleRefund(context, transaction, {
        ...payment,
        id: refund.metadata?.refundId ?? refund.id,
        amount: refund.amount,
        reason: '',
        status: hasFailed(refund) ? 'failed' : 'made',
        createdAt: timestamp(refund.created * 1000),
      });
    }
  };
}

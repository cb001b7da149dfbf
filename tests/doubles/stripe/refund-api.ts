import { z } from 'zod';
import type { Account } from './account.ts';
import { fields, integer, metadata, paging, Refusal, text } from './wire.ts';

function countRefund(charge, amount: number) {
  charge.amount_refunded += amount;
  charge.refunded = charge.amount_refunded === charge.amount;
}

function refund(account: Account, params) {
  const intent = account.get('payment_intent', params.payment_intent, 'payment_intent');
  if (!intent.latest_charge)
    throw new Refusal('This PaymentIntent does not have a successful charge to refund.');
  const charge = account.get('charge', intent.latest_charge);
  const left = charge.amount - charge.amount_refunded;
  const { amount = left } = params;
  if (left === 0)
    throw new Refusal(`Charge ${charge.id} has already been refunded.`, { code: 'charge_already_refunded' });
  if (amount > left)
    throw new Refusal(`Refund amount (${amount}) is greater than unrefunded amount on charge (${left})`, {
      param: 'amount',
    });

  countRefund(charge, amount);
  const made = account.create('refund', {
    reason: null,
    ...params,
    amount,
    charge: charge.id,
    currency: charge.currency,
    status: 'succeeded',
  });
  account.emit('refund.created', made);
  account.emit('charge.refunded', charge);
  return made;
}

/** Her bank sends it back, days after it seemed to succeed. */
export function failRefund(account: Account, id: string) {
  const failed = account.update('refund', id, {
    status: 'failed',
    failure_reason: 'expired_or_canceled_card',
  });
  countRefund(account.get('charge', failed.charge), -failed.amount);
  account.emit('refund.updated', failed);
  account.emit('refund.failed', failed);
  return failed;
}

export function dispute(account: Account, paymentIntent: string) {
  const { amount, currency, latest_charge: charge } = account.get('payment_intent', paymentIntent);
  const made = account.create('dispute', {
    amount,
    currency,
    charge,
    payment_intent: paymentIntent,
    reason: 'general',
    status: 'needs_response',
  });
  account.emit('charge.dispute.created', made);
  return made;
}

export const refundApi = (account: Account) => ({
  'GET /payment_intents/:id': [fields({}), (_, id) => account.get('payment_intent', id)],
  'GET /charges/:id': [fields({}), (_, id) => account.get('charge', id)],
  'POST /refunds': [
    fields(
      { payment_intent: text },
      {
        amount: integer.pipe(z.number().min(1)),
        reason: z.enum(['duplicate', 'fraudulent', 'requested_by_customer']),
        metadata,
      },
    ),
    (params) => refund(account, params),
  ],
  'GET /refunds': [
    fields({}, { ...paging, payment_intent: text }),
    (params) => account.list('refund', params),
  ],
  'GET /refunds/:id': [fields({}), (_, id) => account.get('refund', id)],
});

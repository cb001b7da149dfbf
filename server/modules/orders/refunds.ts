import { createHash } from 'node:crypto';
import type { OrderRefund } from '../../../src/domain/api/admin-orders.ts';
import { formatMoney } from '../../../src/domain/money.ts';
import type { Order } from '../../../src/domain/orders/order.ts';
import { refundLimit, sumOf } from '../../../src/domain/orders/totals.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { RefundOrder } from '../payments/contract.ts';
import type { Key, OrderContext } from './context.ts';
import { readOrder } from './stored.ts';

type Part = Pick<RefundOrder, 'id' | 'paymentId' | 'amount'>;

export function refundOrder(
  context: OrderContext,
  key: Key,
  { reason, actorId, ...request }: OrderRefund & { actorId: string },
): Promise<void> {
  return context.orderTurns.take(key.id, async () => {
    const order = await readOrder(context.database, key);
    // From the table, which also has those that Stripe has yet to answer for.
    const earlier = await context.database
      .selectFrom('refund')
      .innerJoin('payment', 'payment.id', 'refund.paymentId')
      .select(['refund.id', 'refund.paymentId', 'refund.amount'])
      .where('payment.reference', '=', key.id)
      .where('refund.status', '!=', 'failed')
      .execute();
    for (const part of partsOf(order, request, earlier))
      await context.payments.refund({ ...part, reason, actorId });
  });
}

/**
 * Spreads a sum over the order's payments, the latest first. Each part's id is made from the request's, so a request
 * that failed half way can be sent again.
 */
function partsOf(order: Order, { id, amount }: Pick<OrderRefund, 'id' | 'amount'>, earlier: Part[]): Part[] {
  const partId = (paymentId: string): string =>
    createHash('sha256').update(`${id}/${paymentId}`).digest('hex').slice(0, 32);
  const parts = earlier.filter((refund) => refund.id === partId(refund.paymentId));
  let rest = amount - sumOf(parts);
  const most = Math.max(0, refundLimit(order) - sumOf(earlier));
  if (rest > most) {
    const left = formatMoney({ amount: most, currency: order.answer.currency });
    const message = most > 0 ? `At most ${left} can be refunded` : 'Nothing can be refunded';
    throw new HttpError('wrong-state', `${message} on order ${order.number} as it stands.`);
  }

  for (const payment of order.payments.toReversed()) {
    if (payment.status !== 'paid' || parts.some(({ paymentId }) => paymentId === payment.id)) continue;
    const taken = sumOf(earlier.filter(({ paymentId }) => paymentId === payment.id));
    const part = Math.min(rest, payment.amount - taken);
    if (part <= 0) continue;
    parts.push({ id: partId(payment.id), paymentId: payment.id, amount: part });
    rest -= part;
  }
  if (rest !== 0) throw new HttpError('key-reused', 'That id has been used for another refund.');
  return parts;
}

import { createHash } from 'node:crypto';
import type { OrderRefund } from '../../../src/domain/api/admin-orders.ts';
import { formatMoney } from '../../../src/domain/money.ts';
import { refundLimit, sumOf } from '../../../src/domain/orders/totals.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Key, OrderContext } from './context.ts';
import { readOrder } from './stored.ts';

/**
 * Refunds a sum from the order's payments, the latest first. Each payment's part has an id made from the request's,
 * so a request that failed half way can be sent again.
 */
export function refundOrder(
  context: OrderContext,
  key: Key,
  { id, amount, reason, actorId }: OrderRefund & { actorId: string },
): Promise<void> {
  return context.orderTurns.take(key.id, async () => {
    const order = await readOrder(context.database, key);
    const partId = (paymentId: string): string =>
      createHash('sha256').update(`${id}/${paymentId}`).digest('hex').slice(0, 32);
    // From the table, which also has those that Stripe has yet to answer for.
    const refunds = await context.database
      .selectFrom('refund')
      .innerJoin('payment', 'payment.id', 'refund.paymentId')
      .select(['refund.id', 'refund.paymentId', 'refund.amount'])
      .where('payment.reference', '=', key.id)
      .where('refund.status', '!=', 'failed')
      .execute();
    const others = refunds.filter((refund) => refund.id !== partId(refund.paymentId));
    const most = Math.max(0, refundLimit(order) - sumOf(others));
    if (amount > most) {
      const left = formatMoney({ amount: most, currency: order.answer.currency });
      const message = most > 0 ? `At most ${left} can be refunded` : 'Nothing can be refunded';
      throw new HttpError('wrong-state', `${message} on order ${order.number} as it stands.`);
    }

    let rest = amount;
    for (const payment of order.payments.filter(({ status }) => status === 'paid').toReversed()) {
      const taken = sumOf(others.filter(({ paymentId }) => paymentId === payment.id));
      const part = Math.min(rest, payment.amount - taken);
      if (part <= 0) continue;
      await context.payments.refund({
        id: partId(payment.id),
        paymentId: payment.id,
        amount: part,
        reason,
        actorId,
      });
      rest -= part;
    }
  });
}

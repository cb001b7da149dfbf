import type { OrderReceipt } from '../../../src/domain/api/admin-orders.ts';
import type { PayReply, PayRequest } from '../../../src/domain/api/orders.ts';
import { describePayer } from '../../../src/domain/boutique/payer.ts';
import { INSTALMENT_LABELS } from '../../../src/domain/orders/labels.ts';
import { INSTALMENTS, type Instalment, type Order } from '../../../src/domain/orders/order.ts';
import { withPayment } from '../../../src/domain/orders/order-money.ts';
import { depositWarning, instalmentDue, paymentToConfirm } from '../../../src/domain/orders/order-rules.ts';
import { orderPath } from '../../../src/domain/orders/paths.ts';
import { totalsOf } from '../../../src/domain/orders/totals.ts';
import type { Database } from '../../platform/database/tables.ts';
import { millisOf } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Charge, Payments, StoredPayment } from '../payments/contract.ts';
import { findPayment } from '../payments/stored-payments.ts';
import { changeAccount } from '../sync/change-account.ts';
import { type Key, type OrderContext, stampBy } from './context.ts';
import { readOrder, saveOrder } from './stored.ts';
import { tellOfOrder } from './tell-her.ts';

/** However a payment changes, here or on the payments screen or at Stripe, its order follows. */
export function followPayments(payments: Payments): void {
  for (const instalment of INSTALMENTS) {
    payments.onChange(instalment, async (transaction, { payment }) => {
      await notePayment(transaction, instalment, payment);
    });
  }
}

export function payInstalment(context: OrderContext, key: Key, request: PayRequest): Promise<PayReply> {
  return context.orderTurns.take(key.id, async () => {
    const { instalment, acceptsDelay } = request;
    const order = await readOrder(context.database, key);
    const warning = instalment === 'deposit' && depositWarning(order, Date.now());
    if (warning && !acceptsDelay) throw new HttpError('wrong-state', warning);

    const page = orderPath(key.id);
    const { payment, url } = await context.payments.request(chargeFor(key, order, instalment), {
      successUrl: `${page}?payment=done`,
      cancelUrl: `${page}?payment=cancelled`,
    });
    // Read again, since it may have been decided meanwhile.
    const noted = await changeAccount(context, key.accountId, async (transaction) =>
      notePayment(transaction, instalment, await findPayment(transaction, payment.id)),
    );
    return { orderId: key.id, order: noted, url };
  });
}

/** Money that has reached the studio. If she had asked to pay by hand, the receipt keeps the reference she quoted. */
export function recordInstalment(
  context: OrderContext,
  key: Key,
  { instalment, ...receipt }: OrderReceipt & { actorId: string },
): Promise<void> {
  return context.orderTurns.take(key.id, async () => {
    const order = await readOrder(context.database, key);
    const asked = paymentToConfirm(order);
    // Confirming has no id of its own to know a repeat by, so a second is told that it is already paid.
    if (asked?.instalment === instalment)
      await context.payments.confirm({ paymentId: asked.id, actorId: receipt.actorId });
    else await context.payments.record({ ...chargeFor(key, order, instalment), ...receipt, note: '' });
  });
}

function chargeFor(key: Key, order: Order, instalment: Instalment): Charge {
  const payer = describePayer(order);
  return {
    accountId: key.accountId,
    purpose: instalment,
    reference: key.id,
    description: `${INSTALMENT_LABELS[instalment]} for order ${order.number}${payer ? `, from ${payer}` : ''}`,
    money: { amount: totalsOf(order)[instalment], currency: order.answer.currency },
    check: async (database) => requireDue(await readOrder(database, key), instalment),
  };
}

function requireDue(order: Order, instalment: Instalment): void {
  if (instalmentDue(order) === instalment) return;
  const isPaid = order.payments.some(
    (payment) => payment.instalment === instalment && payment.status === 'paid',
  );
  throw new HttpError('wrong-state', `The ${instalment} ${isPaid ? 'has already been paid' : 'is not due'}.`);
}

async function notePayment(
  transaction: Database,
  instalment: Instalment,
  stored: StoredPayment,
): Promise<Order> {
  const { id, accountId, reference, number, provider, status, amount, refunded, note, paidAt } = stored;
  const key = { accountId, id: reference };
  const payment = { id, number, instalment, provider, status, amount, refunded, note };
  const before = await readOrder(transaction, key);
  const order = withPayment(
    before,
    { ...payment, paidAt: paidAt ? millisOf(paidAt) : null },
    stampBy('system'),
  );
  await saveOrder(transaction, key, order);
  if (order.timeline !== before.timeline) await tellOfOrder(transaction, key, order);
  return order;
}

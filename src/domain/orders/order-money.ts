import { formatMoney } from '../money.ts';
import { deliveryIfPaid } from './dates.ts';
import { INSTALMENT_LABELS } from './labels.ts';
import type { Order, OrderPayment } from './order.ts';
import { instalmentDue } from './order-rules.ts';
import type { Stamp, TimelineEntry } from './parts.ts';
import type { Quote } from './quote.ts';
import { priceOf } from './totals.ts';

type Agreed = Pick<Order, 'number' | 'quoteId' | 'answer' | 'discounts' | 'guaranteePercent' | 'address'>;

export function startOrder(
  { design, eventDate, clientId, payer, onBehalf }: Quote,
  agreed: Agreed,
  stamp: Stamp,
): Order {
  // Offers can cover the whole price.
  const isFree = priceOf(agreed.answer, agreed.discounts).total === 0;
  return {
    ...agreed,
    status: isFree ? 'awaiting-measurements' : 'awaiting-deposit',
    clientId,
    payer,
    ...(onBehalf && { onBehalf }),
    design,
    eventDate,
    deliveryDate: agreed.answer.deliveryDate,
    measurements: null,
    approval: null,
    payments: [],
    shipment: null,
    kept: 0,
    claims: [],
    timeline: [{ ...stamp, event: 'placed', title: 'Order placed', note: '' }],
    createdAt: stamp.at,
  };
}

/**
 * The order with a payment as it now stands. It refuses nothing, since the money has already moved: any that was not
 * due is counted as owed back.
 */
export function withPayment(order: Order, payment: OrderPayment, stamp: Stamp): Order {
  const before = order.payments.find(({ id }) => id === payment.id);
  const payments = before
    ? order.payments.map((each) => (each === before ? payment : each))
    : [...order.payments.filter(({ status }) => status === 'paid' || status === 'pending'), payment];
  const news = newsOf(order, before, payment);
  const timeline = news ? [...order.timeline, { ...stamp, ...news }] : order.timeline;
  const next = { ...order, payments, timeline };

  if (news?.event !== 'paid' || instalmentDue(order) !== payment.instalment) return next;
  if (payment.instalment === 'balance') return { ...next, status: 'ready-to-ship' };
  return { ...next, status: 'awaiting-measurements', deliveryDate: deliveryIfPaid(order.answer, stamp.at) };
}

function newsOf(
  { answer: { currency } }: Order,
  before: OrderPayment | undefined,
  { instalment, status, amount, refunded, note }: OrderPayment,
): Omit<TimelineEntry, keyof Stamp> | undefined {
  const money = (sum: number): string => formatMoney({ amount: sum, currency });
  const returned = refunded - (before?.refunded ?? 0);
  if (returned > 0) return { event: 'refunded', title: `${money(returned)} refunded`, note: '' };
  if (returned < 0)
    return { event: 'refund-failed', title: `A refund of ${money(-returned)} failed`, note: '' };
  if (status === before?.status) return undefined;

  const what = `${INSTALMENT_LABELS[instalment]} of ${money(amount)}`;
  if (status === 'paid') return { event: 'paid', title: `${what} received`, note: '' };
  if (status !== 'declined' && status !== 'failed') return undefined;
  return { event: 'unpaid', title: `${what} not received`, note };
}

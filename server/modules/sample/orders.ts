import { newId } from '../../../src/domain/id.ts';
import { MEASUREMENT_NAMES, MEASUREMENTS } from '../../../src/domain/measurements/list.ts';
import { type Order, type OrderStatus, tapeSchema } from '../../../src/domain/orders/order.ts';
import { instalmentDue, type OrderStep } from '../../../src/domain/orders/order-rules.ts';
import { acceptQuote, priceQuote } from '../orders/accept-quote.ts';
import type { Key, OrderContext } from '../orders/context.ts';
import { recordInstalment } from '../orders/instalments.ts';
import { workOrder } from '../orders/order-steps.ts';
import { readOrder } from '../orders/stored.ts';
import { daysAgo } from './as-of.ts';

const MOST_STEPS = 12;

const TAPE = tapeSchema.parse({
  valuesCm: Object.fromEntries(
    MEASUREMENT_NAMES.map((name) => {
      const { min, max } = MEASUREMENTS[name].usual;
      return [name, Math.round(min + (max - min) * 0.35)];
    }),
  ),
  takenBy: 'Sample dressmaker',
  notes: '',
});

const HER_STEPS: Partial<Record<OrderStatus, OrderStep>> = {
  'awaiting-measurements': { type: 'confirm-measurements', tape: TAPE },
  'awaiting-approval': { type: 'approve-tech-pack', revision: 1 },
  shipped: { type: 'confirm-delivery' },
};

const SHIPMENT = { carrier: 'Sample carrier', trackingNumber: 'SAMPLE', trackingUrl: null };

interface Course {
  goal: OrderStatus;
  /** Its steps are spread between then and now. */
  placedDaysAgo: number;
  actorId: string;
}

/** Accepts a quote, and takes its order the usual way as far as a status. */
export async function placeOrder(context: OrderContext, quote: Key, course: Course): Promise<Key> {
  const { goal, placedDaysAgo, actorId } = course;
  const { orderId } = await daysAgo(placedDaysAgo, async () => {
    const asked = { answer: 1, promoCode: '' };
    const { total } = await priceQuote(context, quote, asked);
    return acceptQuote(context, quote, { ...asked, total });
  });
  const key = { accountId: quote.accountId, id: orderId };
  for (let step = 1; step <= MOST_STEPS; step += 1) {
    const order = await readOrder(context.database, key);
    if (order.status === goal) break;
    await daysAgo(placedDaysAgo * (1 - step / MOST_STEPS), () => takeNextStep(context, key, order, actorId));
  }
  return key;
}

function takeNextStep(context: OrderContext, key: Key, order: Order, actorId: string): Promise<unknown> {
  const [id, instalment, hers] = [newId(), instalmentDue(order), HER_STEPS[order.status]];
  if (instalment) return recordInstalment(context, key, { id, instalment, actorId });
  if (hers) return workOrder(context, key, { id, step: hers });
  const step: OrderStep =
    order.status === 'ready-to-ship'
      ? { type: 'ship', shipment: SHIPMENT }
      : { type: 'advance', from: order.status, note: '' };
  return workOrder(context, key, { id, step, actorId });
}

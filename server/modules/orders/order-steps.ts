import type { Order } from '../../../src/domain/orders/order.ts';
import { stepOrder } from '../../../src/domain/orders/order-machine.ts';
import { instalmentDue, type OrderStep } from '../../../src/domain/orders/order-rules.ts';
import type { Stamp } from '../../../src/domain/orders/parts.ts';
import { totalsOf } from '../../../src/domain/orders/totals.ts';
import type { Database } from '../../platform/database/tables.ts';
import { audit } from '../staff/audit.ts';
import { changeAccount } from '../sync/change-account.ts';
import { byTheRules, type Key, type OrderContext, stampBy } from './context.ts';
import { releaseOffers } from './offers.ts';
import { readOrder, saveOrder } from './stored.ts';
import { tellOfOrder } from './tell-her.ts';

interface StepRequest {
  id: string;
  step: OrderStep;
  /** The member of staff. Without one, the step is hers. */
  actorId?: string;
}

/** False if the step had been taken already. */
export async function takeOrderStep(
  transaction: Database,
  key: Key,
  step: OrderStep,
  stamp: Stamp,
): Promise<boolean> {
  const before = await readOrder(transaction, key);
  const order = byTheRules(() => stepOrder(before, step, stamp));
  if (order === before) return false;
  if (step.type === 'cancel' && totalsOf(order).paid === 0) await releaseOffers(transaction, key);
  await saveOrder(transaction, key, order);
  await tellOfOrder(transaction, key, order);
  return true;
}

export function workOrder(
  context: OrderContext,
  key: Key,
  { id, step, actorId }: StepRequest,
): Promise<Order> {
  const stamp = stampBy(actorId ? 'staff' : 'bride', id);
  return context.orderTurns.take(key.id, async () => {
    if (step.type === 'cancel') await stopCollecting(context, key, step, stamp);
    return changeAccount(context, key.accountId, async (transaction) => {
      const isNew = await takeOrderStep(transaction, key, step, stamp);
      const order = await readOrder(transaction, key);
      if (isNew && actorId) {
        // The log outlasts her account, so it does not copy her address.
        const { type, ...given } = step;
        const detail = { orderId: key.id, order: order.number, ...(type !== 'change-address' && given) };
        await audit(transaction, { actorId, action: `order-${type}`, subjectId: key.accountId, detail });
      }
      return order;
    });
  });
}

/** Closes Stripe's page or her request to pay by hand, but only for a cancellation that will be allowed. */
async function stopCollecting(context: OrderContext, key: Key, step: OrderStep, stamp: Stamp): Promise<void> {
  const order = await readOrder(context.database, key);
  const purpose = instalmentDue(order);
  if (byTheRules(() => stepOrder(order, step, stamp)) === order || !purpose) return;
  await context.payments.withdraw({ accountId: key.accountId, purpose, reference: key.id });
}

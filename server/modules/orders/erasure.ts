import { isUnderWay, paymentToConfirm } from '../../../src/domain/orders/order-rules.ts';
import type { FrozenDesign } from '../../../src/domain/orders/parts.ts';
import { isOpenQuote } from '../../../src/domain/orders/quote-machine.ts';
import { totalsOf } from '../../../src/domain/orders/totals.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { releaseOffers } from './offers.ts';
import { keysOf, readOrder, readQuote, saveOrder, saveQuote } from './stored.ts';

const NO_PICTURES = { front: null, side: null, back: null };

/**
 * For a photo's deletion: gives what her quotes and orders still hold. An open quote or a standing order keeps its
 * pictures, which the maker and the guarantee go by. Those that came to nothing lose theirs, unless the design is spared.
 */
export async function detachOrders(
  transaction: Database,
  accountId: string,
  sparedDesignIds: Set<string>,
): Promise<object[]> {
  const held: object[] = [];
  const standing = new Set<string | null>();
  const stripped = (design: FrozenDesign): FrozenDesign =>
    sparedDesignIds.has(design.designId) ? design : { ...design, pictures: NO_PICTURES };

  for (const key of await keysOf(transaction, 'order', accountId)) {
    const order = await readOrder(transaction, key);
    if (order.status !== 'cancelled') standing.add(key.id);
    const design = standing.has(key.id) ? order.design : stripped(order.design);
    if (design !== order.design) await saveOrder(transaction, key, { ...order, design });
    held.push(design, order.claims);
  }
  for (const key of await keysOf(transaction, 'quote', accountId)) {
    const quote = await readQuote(transaction, key);
    const design = isOpenQuote(quote) || standing.has(quote.orderId) ? quote.design : stripped(quote.design);
    if (design !== quote.design) await saveQuote(transaction, key, { ...quote, design });
    held.push(design);
  }
  return held;
}

/** Deleting her account would leave her with no way to a gown she has paid for, or to money she is owed. */
export async function requireOrdersSettled(database: Database, accountId: string): Promise<void> {
  for (const key of await keysOf(database, 'order', accountId)) {
    const order = await readOrder(database, key);
    const { owedBack } = totalsOf(order);
    const isBeingMade = isUnderWay(order) && order.status !== 'awaiting-deposit';
    if (owedBack > 0)
      refuse(
        `We still owe you a refund on order ${order.number}. You can delete your account once you have it.`,
      );
    if (isBeingMade)
      refuse(
        `Order ${order.number} is under way. You can delete your account once it is delivered or cancelled.`,
      );
    if (paymentToConfirm(order))
      refuse(
        `We are waiting for your deposit on order ${order.number}. If you have not sent it, cancel the order first.`,
      );
  }
}

/** An order that was never paid for goes with her account, and gives back its offers as a cancelled one does. */
export async function releaseUnpaidOffers(database: Database, accountId: string): Promise<void> {
  for (const key of await keysOf(database, 'order', accountId))
    if ((await readOrder(database, key)).status === 'awaiting-deposit') await releaseOffers(database, key);
}

function refuse(message: string): never {
  throw new HttpError('wrong-state', message);
}

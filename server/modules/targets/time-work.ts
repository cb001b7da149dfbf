import type { Order } from '../../../src/domain/orders/order.ts';
import { BOARD_STATUSES } from '../../../src/domain/orders/order-rules.ts';
import type { Quote } from '../../../src/domain/orders/quote.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY_MS, millisOf } from '../../platform/database/time.ts';
import type { Key } from '../orders/context.ts';
import { beginWait, endWait } from './waits.ts';

// Each is called as its subject is saved, and starts or stops her wait to match.

export function timeThread(transaction: Database, thread: Tables['thread']): Promise<void> {
  const { id, accountId, subject, waitingSince, status, movedAt } = thread;
  if (!waitingSince) {
    const isServed = status === 'open';
    return endWait(transaction, id, { at: isServed ? millisOf(movedAt) : Date.now(), isServed });
  }
  return beginWait(transaction, {
    kind: 'support',
    subjectId: id,
    accountId,
    title: subject,
    since: millisOf(waitingSince),
  });
}

export function timeQuote(transaction: Database, { id, accountId }: Key, quote: Quote): Promise<void> {
  const { status, number, timeline, createdAt } = quote;
  if (status !== 'requested' && status !== 'revising')
    return endWait(transaction, id, { at: Date.now(), isServed: status === 'answered' });
  const since = timeline.findLast(({ event }) => event === 'ask-revision')?.at ?? createdAt;
  return beginWait(transaction, { kind: 'quote', subjectId: id, accountId, title: number, since });
}

/** The date is the one that stood when she approved the tech pack. Putting it off later does not make a gown punctual. */
export function timeOrder(transaction: Database, { id, accountId }: Key, order: Order): Promise<void> {
  const { status, number, approval, deliveryDate } = order;
  if (!approval || !BOARD_STATUSES.includes(status))
    return endWait(transaction, id, { at: Date.now(), isServed: status === 'delivered' });
  const times = { since: approval.at, promisedBy: Date.parse(deliveryDate) + DAY_MS - 1 };
  return beginWait(transaction, { kind: 'delivery', subjectId: id, accountId, title: number, ...times });
}

import { formatMoney } from '../../../src/domain/money.ts';
import { formatDay } from '../../../src/domain/orders/dates.ts';
import type { Order } from '../../../src/domain/orders/order.ts';
import { orderPath, quotePath } from '../../../src/domain/orders/paths.ts';
import type { Quote } from '../../../src/domain/orders/quote.ts';
import { totalsOf } from '../../../src/domain/orders/totals.ts';
import type { Database } from '../../platform/database/tables.ts';
import { notify } from '../notices/notify.ts';
import type { Key } from './context.ts';

/** Of her own steps, those worth having in writing. */
const CONFIRMED = ['requested', 'placed', 'approve-tech-pack', 'cancel', 'open-claim'];

/** Tells her the latest thing to have happened to a quote. */
export function tellOfQuote(transaction: Database, key: Key, quote: Quote): Promise<void> {
  const answer = quote.status === 'answered' && quote.answers.at(-1);
  const next = answer ? `You can accept it until ${formatDay(answer.expiresOn)}.` : '';
  return tell(transaction, key, quote, { kind: 'quote', path: quotePath(key.id), next });
}

export function tellOfOrder(transaction: Database, key: Key, order: Order): Promise<void> {
  return tell(transaction, key, order, {
    kind: 'order',
    path: orderPath(key.id),
    next: whatComesNext(order),
  });
}

async function tell(
  transaction: Database,
  { accountId, id }: Key,
  { number, design, timeline, clientId }: Quote | Order,
  { kind, path, next }: { kind: 'quote' | 'order'; path: string; next: string },
): Promise<void> {
  const entry = timeline.at(-1);
  if (!entry || (entry.by === 'bride' && !CONFIRMED.includes(entry.event))) return;
  const about = `This is about your ${kind} ${number}, “${design.title}”.`;
  const body = [about, entry.by === 'bride' ? '' : entry.note, next].filter(Boolean).join('\n\n');
  await notify(transaction, accountId, {
    kind,
    title: entry.title,
    body,
    path,
    clientId,
    key: `${id}/${entry.id}`,
  });
}

function whatComesNext(order: Order): string {
  const { deposit, balance, owedBack } = totalsOf(order);
  const money = (amount: number): string => formatMoney({ amount, currency: order.answer.currency });
  if (owedBack > 0) return `We will refund ${money(owedBack)}.`;
  switch (order.status) {
    case 'awaiting-deposit':
      return `Work begins with your deposit of ${money(deposit)}.`;
    case 'awaiting-measurements':
      return 'Please confirm your tape measurements. Nothing is cut until you have.';
    case 'awaiting-approval':
      return 'Please read the tech pack and approve it. Nothing is cut until you have.';
    case 'awaiting-balance':
      return `Your gown will be shipped once the balance of ${money(balance)} is paid.`;
    case 'delivered':
    case 'cancelled':
      return '';
    default:
      return `We expect to deliver it by ${formatDay(order.deliveryDate)}.`;
  }
}

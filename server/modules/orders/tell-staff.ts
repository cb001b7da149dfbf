import type { Order } from '../../../src/domain/orders/order.ts';
import type { Quote } from '../../../src/domain/orders/quote.ts';
import type { Database } from '../../platform/database/tables.ts';
import { alertStaff } from '../alerts/alert-staff.ts';
import type { Key } from './context.ts';

const ASKED: Record<string, string> = {
  requested: 'New quote request',
  'ask-revision': 'A revision is wanted of',
  'ask-swatches': 'Swatches are wanted for',
};

export const staffQuotePath = (id: string, number: string): string =>
  `/admin/quotes?turn=all&q=${number}&open=${id}`;
export const staffOrderPath = (id: string): string => `/admin/orders?open=${id}`;

/** Does nothing unless the latest step is a request of hers. */
export async function alertOfQuote(
  transaction: Database,
  { id, accountId }: Key,
  quote: Quote,
): Promise<void> {
  const entry = quote.timeline.at(-1);
  if (!entry || !ASKED[entry.event]) return;
  await alertStaff(transaction, {
    kind: 'quote',
    key: `${id}/${entry.id}`,
    title: `${ASKED[entry.event]} ${quote.number}`,
    path: staffQuotePath(id, quote.number),
    accountId,
  });
}

export async function alertOfClaim(
  transaction: Database,
  { id, accountId }: Key,
  order: Order,
): Promise<void> {
  const claim = order.claims.find(({ resolution }) => !resolution);
  if (!claim) return;
  await alertStaff(transaction, {
    kind: 'claim',
    key: `${id}/${claim.id}`,
    title: `${claim.kind === 'guarantee' ? 'Guarantee claim' : 'Alteration request'} on ${order.number}`,
    path: staffOrderPath(id),
    accountId,
  });
}

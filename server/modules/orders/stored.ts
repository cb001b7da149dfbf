import type { Order } from '../../../src/domain/orders/order.ts';
import { orderTurn } from '../../../src/domain/orders/order-rules.ts';
import type { Quote } from '../../../src/domain/orders/quote.ts';
import { quoteTurn } from '../../../src/domain/orders/quote-machine.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { recallTechPacks } from '../makers/recall.ts';
import { readRecord, writeRecord } from '../sync/records.ts';
import { timeOrder, timeQuote } from '../targets/time-work.ts';
import type { Key } from './context.ts';
import { alertOfClaim, alertOfQuote } from './tell-staff.ts';

const TABLES = { quote: 'quote', order: 'gownOrder' } as const;

export type Subject = keyof typeof TABLES;

const missing = (subject: Subject): HttpError => new HttpError('not-found', `There is no such ${subject}.`);

/** For staff, who name it by its id alone. */
export function keyOf(database: Database, subject: Subject, id: string): Promise<Key> {
  return database
    .selectFrom(TABLES[subject])
    .select(['accountId', 'id'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => missing(subject));
}

export async function keysOf(database: Database, subject: Subject, accountId: string): Promise<Key[]> {
  return database
    .selectFrom(TABLES[subject])
    .select(['accountId', 'id'])
    .where('accountId', '=', accountId)
    .execute();
}

export async function readQuote(database: Database, key: Key): Promise<Quote> {
  const quote = await readRecord(database, { ...key, kind: 'quote' });
  if (!quote) throw missing('quote');
  return quote;
}

export async function readOrder(database: Database, key: Key): Promise<Order> {
  const order = await readRecord(database, { ...key, kind: 'order' });
  if (!order) throw missing('order');
  return order;
}

/** Writes her record and the staff's row together. */
export async function saveQuote(
  transaction: Database,
  key: Key,
  quote: Quote,
  ticketId: string | null = null,
): Promise<void> {
  const { number, status, clientId } = quote;
  const row = { status, turn: quoteTurn(quote), movedAt: await movedAt(transaction, 'quote', key, status) };
  const fixed = {
    ...key,
    number,
    title: quote.design.title,
    clientId,
    createdAt: timestamp(quote.createdAt),
  };
  await writeRecord(transaction, { ...key, clientId, kind: 'quote' }, () => quote);
  await transaction
    .insertInto('quote')
    .values({ ...fixed, ticketId, ...row })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  await timeQuote(transaction, key, quote);
  await alertOfQuote(transaction, key, quote);
}

export async function saveOrder(transaction: Database, key: Key, order: Order): Promise<void> {
  const { number, status, clientId, quoteId, deliveryDate } = order;
  const since = await movedAt(transaction, 'order', key, status);
  const row = { status, turn: orderTurn(order), deliveryDate, movedAt: since };
  const fixed = {
    ...key,
    number,
    title: order.design.title,
    clientId,
    createdAt: timestamp(order.createdAt),
  };
  await writeRecord(transaction, { ...key, clientId, kind: 'order' }, () => order);
  await transaction
    .insertInto('gownOrder')
    .values({ ...fixed, quoteId, ...row })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  await timeOrder(transaction, key, order);
  await alertOfClaim(transaction, key, order);
  if (!order.approval || status === 'cancelled')
    await recallTechPacks(transaction, key.id, 'The tech pack no longer stands.');
}

async function movedAt(
  database: Database,
  subject: Subject,
  { id }: Key,
  status: string,
): Promise<string | Date> {
  const row = await database
    .selectFrom(TABLES[subject])
    .select(['status', 'movedAt'])
    .where('id', '=', id)
    .executeTakeFirst();
  return row?.status === status ? row.movedAt : timestamp();
}

import { gownSchema } from '../../../src/domain/gown/gown.ts';
import type { Message } from '../../../src/domain/messages/message.ts';
import { orderIdOf, type Report, type Thread } from '../../../src/domain/messages/thread.ts';
import { planInForce } from '../../../src/domain/plans.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { millisOf, timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { readSubscription } from '../plans/subscriptions.ts';
import { writeRecord } from '../sync/records.ts';
import { timeThread } from '../targets/time-work.ts';
import { priorityOf } from './priority.ts';

export type ThreadRow = Tables['thread'];
export type MessageRow = Tables['threadMessage'];

type Beginning = Pick<ThreadRow, 'id' | 'accountId' | 'topic' | 'subject'> & Partial<ThreadRow>;

/** It is stored with its first message. */
export async function blankThread(database: Database, beginning: Beginning): Promise<ThreadRow> {
  const plan = planInForce(await readSubscription(database, beginning.accountId));
  const now = timestamp();
  return {
    clientId: null,
    orderId: null,
    ticketId: null,
    status: 'open',
    priority: priorityOf(plan),
    preview: '',
    fromBride: 0,
    fromStaff: 0,
    readByBride: 0,
    readByStaff: 0,
    toldOf: 0,
    toldAt: null,
    waitingSince: null,
    firstWaitedAt: null,
    firstWaitedOnPlan: null,
    firstAnsweredAt: null,
    createdAt: now,
    movedAt: now,
    ...beginning,
  };
}

/** Every order has a thread, which is blank until someone writes. */
export async function findThread(database: Database, id: string): Promise<ThreadRow | undefined> {
  const stored = await database.selectFrom('thread').selectAll().where('id', '=', id).executeTakeFirst();
  const orderId = orderIdOf(id);
  if (stored || !orderId) return stored;
  const order = await database
    .selectFrom('gownOrder')
    .selectAll()
    .where('id', '=', orderId)
    .executeTakeFirst();
  if (!order) return undefined;
  const { accountId, clientId, number, title } = order;
  const subject = `${number}, ${title}`;
  return blankThread(database, { id, accountId, clientId, orderId, topic: 'order', subject });
}

export function noSuchThread(): never {
  throw new HttpError('not-found', 'There is no such conversation.');
}

export async function requireThread(database: Database, id: string): Promise<ThreadRow> {
  return (await findThread(database, id)) ?? noSuchThread();
}

/** Writes the row, and the record that her devices pull. */
export async function saveThread(transaction: Database, thread: ThreadRow): Promise<void> {
  const { id, accountId, clientId, ticketId, status } = thread;
  const saved = await transaction
    .insertInto('thread')
    .values(thread)
    .onConflict((taken) => taken.column('id').doUpdateSet(thread).where('thread.accountId', '=', accountId))
    .returning('id')
    .executeTakeFirst();
  if (!saved) noSuchThread();
  await timeThread(transaction, thread);
  if (ticketId)
    await transaction.updateTable('supportTicket').set({ status }).where('id', '=', ticketId).execute();
  const record = { ...toThread(thread), report: await readReport(transaction, thread) };
  await writeRecord(transaction, { accountId, clientId, kind: 'thread', id }, () => record);
}

export async function readReport(database: Database, { ticketId }: ThreadRow): Promise<Report | null> {
  if (!ticketId) return null;
  const { gown, prompt, picture } = await database
    .selectFrom('supportTicket')
    .select(['gown', 'prompt', 'picture'])
    .where('id', '=', ticketId)
    .executeTakeFirstOrThrow();
  return { gown: gownSchema.safeParse(JSON.parse(gown ?? 'null')).data ?? null, words: prompt, picture };
}

export function toThread(row: ThreadRow): Omit<Thread, 'report'> {
  const { topic, subject, orderId, status, preview, fromStaff, readByBride } = row;
  return { topic, subject, orderId, status, preview, fromStaff, readByBride, movedAt: millisOf(row.movedAt) };
}

export function toMessage({ threadId, number, sender, text, pictures, createdAt }: MessageRow): Message {
  return { threadId, number, by: sender, text, pictures: JSON.parse(pictures), sentAt: millisOf(createdAt) };
}

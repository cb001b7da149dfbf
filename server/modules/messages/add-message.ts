import { type Message, previewOf } from '../../../src/domain/messages/message.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { writeRecord } from '../sync/records.ts';
import { planOf } from './priority.ts';
import { type MessageRow, saveThread, type ThreadRow, toMessage } from './stored.ts';

interface NewMessage extends Pick<Message, 'by' | 'text' | 'pictures'> {
  id: string;
  staffId?: string;
  at?: string;
}

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
export function storable(text: string): string {
  return Buffer.from(text.replaceAll('\0', '')).toString();
}

/** Appends a message, and gives the thread as it then stands. A repeat changes nothing. */
export async function addMessage(
  transaction: Database,
  thread: ThreadRow,
  { id, by, text, pictures, staffId, at = timestamp() }: NewMessage,
): Promise<ThreadRow> {
  const { accountId, clientId } = thread;
  const row: MessageRow = {
    accountId,
    id,
    threadId: thread.id,
    number: thread.fromBride + thread.fromStaff + 1,
    sender: by,
    staffId: staffId ?? null,
    text: storable(text),
    pictures: JSON.stringify(pictures),
    createdAt: at,
  };
  if (await isRepeat(transaction, row)) return thread;

  const message = toMessage(row);
  const turn = by === 'bride' ? afterHerMessage(thread, at) : afterReply(thread, at);
  const next = { ...thread, ...turn, preview: previewOf(message), movedAt: at };
  await saveThread(transaction, next);
  await transaction.insertInto('threadMessage').values(row).execute();
  await writeRecord(transaction, { accountId, clientId, kind: 'message', id }, () => message);
  return next;
}

/** Writing again reopens the thread, and never costs her her place in the queue. */
function afterHerMessage(thread: ThreadRow, at: string): Partial<ThreadRow> {
  return {
    status: 'open',
    fromBride: thread.fromBride + 1,
    waitingSince: thread.waitingSince ?? at,
    firstWaitedAt: thread.firstWaitedAt ?? at,
    firstWaitedOnPlan: thread.firstWaitedOnPlan ?? planOf(thread.priority),
  };
}

function afterReply(thread: ThreadRow, at: string): Partial<ThreadRow> {
  return {
    fromStaff: thread.fromStaff + 1,
    waitingSince: null,
    // Staff can write first on an order, which answers nothing.
    firstAnsweredAt: thread.firstAnsweredAt ?? (thread.firstWaitedAt && at),
  };
}

async function isRepeat(database: Database, row: MessageRow): Promise<boolean> {
  const earlier = await database
    .selectFrom('threadMessage')
    .selectAll()
    .where((where) => where.and({ accountId: row.accountId, id: row.id }))
    .executeTakeFirst();
  if (!earlier) return false;
  const content = ['threadId', 'sender', 'text', 'pictures'] as const;
  if (content.every((column) => earlier[column] === row[column])) return true;
  throw new HttpError('key-reused', 'This id has already been used for a different message.');
}

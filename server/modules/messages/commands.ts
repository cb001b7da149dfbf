import type { CommandOf } from '../../../src/domain/api/commands.ts';
import { orderIdOf, TOPIC_LABELS } from '../../../src/domain/messages/thread.ts';
import type { Database } from '../../platform/database/tables.ts';
import { DAY_MS, timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { refuseErasedClient } from '../boutiques/clients.ts';
import { requirePictures } from '../commands/ownership.ts';
import { addMessage, storable } from './add-message.ts';
import { blankThread, findThread, noSuchThread, saveThread, type ThreadRow } from './stored.ts';
import { settleNotices } from './tell-her.ts';

export const MAX_MESSAGES_A_DAY = 200;
export const MAX_THREADS_A_DAY = 10;

export async function sendMessage(
  transaction: Database,
  accountId: string,
  command: CommandOf<'send-message'>,
): Promise<{ threadId: string }> {
  const { threadId, messageId, message, pictures } = command;
  const thread =
    (await findThread(transaction, threadId)) ?? (await openThread(transaction, accountId, command));
  if (thread.accountId !== accountId) noSuchThread();
  await requirePictures(
    transaction,
    accountId,
    pictures.map(({ hash }) => hash),
  );
  const today = await transaction
    .selectFrom('threadMessage')
    .select('id')
    .where((where) => where.and({ accountId, sender: 'bride' }))
    .where('createdAt', '>', dayAgo())
    .execute();
  if (today.length >= MAX_MESSAGES_A_DAY) refuse(`sent us ${MAX_MESSAGES_A_DAY} messages`);
  await addMessage(transaction, thread, { id: messageId, by: 'bride', text: message, pictures });
  return { threadId };
}

async function openThread(
  transaction: Database,
  accountId: string,
  { threadId, opening }: CommandOf<'send-message'>,
): Promise<ThreadRow> {
  if (!opening || orderIdOf(threadId)) noSuchThread();
  if (opening.clientId) await refuseErasedClient(transaction, { accountId, clientId: opening.clientId });
  const today = await transaction
    .selectFrom('thread')
    .select('id')
    .where('accountId', '=', accountId)
    .where('topic', 'not in', ['report', 'order'])
    .where('createdAt', '>', dayAgo())
    .execute();
  if (today.length >= MAX_THREADS_A_DAY) refuse(`begun ${MAX_THREADS_A_DAY} conversations`);
  const subject = storable(opening.subject).replace(/\s+/g, ' ') || TOPIC_LABELS[opening.topic];
  return blankThread(transaction, { id: threadId, accountId, ...opening, subject });
}

/** Reading only moves forward, so a device that is behind cannot make a reply unread again. */
export async function readThread(
  transaction: Database,
  accountId: string,
  { threadId, seen }: CommandOf<'read-thread'>,
): Promise<{ unread: number }> {
  const thread = await findThread(transaction, threadId);
  if (thread?.accountId !== accountId) noSuchThread();
  const readByBride = Math.max(thread.readByBride, Math.min(seen, thread.fromStaff));
  if (readByBride > thread.readByBride) {
    await saveThread(transaction, { ...thread, readByBride });
    await settleNotices(transaction, thread, readByBride);
  }
  return { unread: thread.fromStaff - readByBride };
}

function dayAgo(): string {
  return timestamp(Date.now() - DAY_MS);
}

function refuse(done: string): never {
  throw new HttpError(
    'limit-reached',
    `You have ${done} in a day, which is the limit. Please retry this one tomorrow.`,
  );
}

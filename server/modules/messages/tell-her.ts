import { previewOf } from '../../../src/domain/messages/message.ts';
import { threadPath } from '../../../src/domain/messages/thread.ts';
import type { Database } from '../../platform/database/tables.ts';
import { millisOf, timestamp } from '../../platform/database/time.ts';
import type { Services } from '../../services.ts';
import { markNoticesRead } from '../notices/mark-read.ts';
import { noticeIdOf, notify } from '../notices/notify.ts';
import { changeAccount } from '../sync/change-account.ts';
import { requireThread, type ThreadRow, toMessage } from './stored.ts';

/** The least time between two notices about one thread. */
export const QUIET_MS = 15 * 60_000;

const keyOf = ({ id }: ThreadRow, reply: number): string => `${id}/${reply}`;

/** Sends a notice and a letter about replies that she has neither read nor been told of, unless she has just had one. */
export async function tellOfReplies(transaction: Database, thread: ThreadRow): Promise<void> {
  const { id, accountId, orderId, subject, fromStaff, toldAt } = thread;
  const untold = fromStaff - Math.max(thread.toldOf, thread.readByBride);
  if (untold <= 0 || (toldAt && Date.now() - millisOf(toldAt) < QUIET_MS)) return;
  const latest = await transaction
    .selectFrom('threadMessage')
    .selectAll()
    .where((where) => where.and({ threadId: id, sender: 'staff' }))
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  const about = orderId ? `About your order ${subject}:` : `About “${subject}”:`;
  await notify(transaction, accountId, {
    kind: 'message',
    title: `${untold === 1 ? 'A new message' : `${untold} new messages`} from the atelier`,
    body: `${about}\n\n${previewOf(toMessage(latest))}`,
    path: threadPath(id),
    clientId: thread.clientId,
    key: keyOf(thread, fromStaff),
  });
  const told = { toldOf: fromStaff, toldAt: timestamp() };
  await transaction.updateTable('thread').set(told).where('id', '=', id).execute();
}

/** Tells of the replies that came during a quiet time and are still unread at its end. */
export async function tellOfLaterReplies(
  services: Pick<Services, 'database' | 'feed'>,
  stopping: AbortSignal,
): Promise<void> {
  const due = await services.database
    .selectFrom('thread')
    .select(['id', 'accountId'])
    .whereRef('fromStaff', '>', 'toldOf')
    .whereRef('fromStaff', '>', 'readByBride')
    .where('toldAt', '<=', timestamp(Date.now() - QUIET_MS))
    .execute();
  for (const { id, accountId } of due) {
    if (stopping.aborted) return;
    await changeAccount(services, accountId, async (transaction) =>
      tellOfReplies(transaction, await requireThread(transaction, id)),
    );
  }
}

/** A notice is read once the replies that it told of are. */
export async function settleNotices(transaction: Database, thread: ThreadRow, seen: number): Promise<void> {
  const ids: string[] = [];
  for (let reply = thread.readByBride + 1; reply <= Math.min(seen, thread.toldOf); reply++)
    ids.push(noticeIdOf(keyOf(thread, reply)));
  await markNoticesRead(transaction, thread.accountId, ids);
}

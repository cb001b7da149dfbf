import { createHash } from 'node:crypto';
import type { Reply, StatusChange } from '../../../src/domain/api/admin-threads.ts';
import { PULL_ONLY } from '../../../src/domain/documents/kinds.ts';
import type { MessagePicture } from '../../../src/domain/messages/message.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Services } from '../../services.ts';
import { requirePictures } from '../commands/ownership.ts';
import { findPicture, storePicture } from '../pictures/pictures.ts';
import { audit } from '../staff/audit.ts';
import { changeAccount } from '../sync/change-account.ts';
import { addMessage } from './add-message.ts';
import { requireThread, saveThread, type ThreadRow } from './stored.ts';
import { tellOfReplies } from './tell-her.ts';
import { STAFF_CHANNEL } from './traffic.ts';

type Context = Pick<Services, 'database' | 'feed' | 'files'>;

export interface Target {
  threadId: string;
  actorId: string;
}

/** Changes a thread under its owner's lock, then tells her devices and every open console. */
async function changeThread(
  context: Context,
  threadId: string,
  work: (transaction: Database, thread: ThreadRow) => Promise<unknown>,
): Promise<void> {
  const { accountId } = await requireThread(context.database, threadId);
  await changeAccount(context, accountId, async (transaction) =>
    work(transaction, await requireThread(transaction, threadId)),
  );
  context.feed.announce(STAFF_CHANNEL, PULL_ONLY);
}

export async function reply(context: Context, { threadId, actorId }: Target, sent: Reply): Promise<void> {
  const { accountId } = await requireThread(context.database, threadId);
  const pictures: MessagePicture[] = [];
  for (const encoded of sent.pictures) pictures.push(await givePicture(context, accountId, encoded));

  await changeThread(context, threadId, async (transaction, thread) => {
    // A photo's deletion may have swept them meanwhile, as no message named them yet.
    await requirePictures(
      transaction,
      accountId,
      pictures.map(({ hash }) => hash),
    );
    const message = { id: sent.id, by: 'staff', staffId: actorId, text: sent.message, pictures } as const;
    const next = await addMessage(transaction, thread, message);
    if (next === thread) return;
    await audit(transaction, { actorId, action: 'send-message', subjectId: accountId, detail: { threadId } });
    await tellOfReplies(transaction, next);
  });
}

/** It is kept among her own, so she fetches, exports and erases it as she does those. */
async function givePicture(context: Context, accountId: string, encoded: string): Promise<MessagePicture> {
  const bytes = Buffer.from(encoded, 'base64');
  const key = { accountId, hash: createHash('sha256').update(bytes).digest('hex') };
  await storePicture(context, key, bytes);
  const stored = await findPicture(context, key);
  if (!stored) throw new HttpError('not-found', 'A picture was not stored. Please send this again.');
  return { hash: key.hash, width: stored.width, height: stored.height };
}

export function markRead(context: Context, threadId: string, seen: number): Promise<void> {
  return changeThread(context, threadId, (transaction, thread) => {
    const readByStaff = Math.max(thread.readByStaff, Math.min(seen, thread.fromBride));
    return transaction.updateTable('thread').set({ readByStaff }).where('id', '=', threadId).execute();
  });
}

export function setStatus(
  context: Context,
  { threadId, actorId }: Target,
  { status, seen }: StatusChange,
): Promise<void> {
  return changeThread(context, threadId, async (transaction, thread) => {
    if (thread.status === status) return;
    const closes = status === 'closed';
    if (thread.fromBride + thread.fromStaff === 0)
      throw new HttpError('wrong-state', 'Nothing has been written here yet.');
    if (closes && seen < thread.fromBride)
      throw new HttpError('wrong-state', 'She has just written again. Please read that before closing.');
    const waitingSince = closes ? null : await oldestUnanswered(transaction, threadId);
    const readByStaff = closes ? thread.fromBride : thread.readByStaff;
    await saveThread(transaction, { ...thread, status, waitingSince, readByStaff });
    const action = closes ? 'close-thread' : 'reopen-thread';
    await audit(transaction, { actorId, action, subjectId: thread.accountId, detail: { threadId } });
  });
}

/** A thread that was closed by mistake goes back to its place in the queue. */
async function oldestUnanswered(database: Database, threadId: string): Promise<Timestamp | null> {
  const messages = database.selectFrom('threadMessage').where('threadId', '=', threadId).limit(1);
  const answer = await messages
    .select('number')
    .where('sender', '=', 'staff')
    .orderBy('number', 'desc')
    .executeTakeFirst();
  const next = await messages
    .select('createdAt')
    .where('number', '=', (answer?.number ?? 0) + 1)
    .executeTakeFirst();
  return next?.createdAt ?? null;
}

import type { Transcript } from '../../../src/domain/api/admin-threads.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { findPicture, type PictureStores } from '../pictures/pictures.ts';
import { audit } from '../staff/audit.ts';
import { toStaffThread } from './queue.ts';
import { readReport, requireThread, type ThreadRow, toMessage } from './stored.ts';

export const MESSAGES_A_PAGE = 50;

/** The latest messages, or those before the one with this number. */
export async function readTranscript(database: Database, id: string, before?: number): Promise<Transcript> {
  const thread = await requireThread(database, id);
  const owner = await database
    .selectFrom('user')
    .select(['name', 'email'])
    .where('id', '=', thread.accountId)
    .executeTakeFirstOrThrow();
  const rows = await database
    .selectFrom('threadMessage')
    .leftJoin('user', 'user.id', 'threadMessage.staffId')
    .selectAll('threadMessage')
    .select('user.name as authorName')
    .where('threadId', '=', id)
    .where('number', '<', before ?? thread.fromBride + thread.fromStaff + 1)
    .orderBy('number', 'desc')
    .limit(MESSAGES_A_PAGE)
    .execute();
  return {
    thread: toStaffThread({ ...thread, ...owner }),
    report: await readReport(database, thread),
    messages: rows.reverse().map((row) => ({ ...toMessage(row), id: row.id, authorName: row.authorName })),
  };
}

/** Links to the pictures of one message or of the report, and to no others. Each look at hers is logged. */
export async function linkPictures(
  stores: PictureStores,
  { threadId, messageId, actorId }: { threadId: string; messageId: string | null; actorId: string },
): Promise<string[]> {
  const thread = await requireThread(stores.database, threadId);
  const { accountId } = thread;
  const { hashes, areHers } = await picturesOf(stores.database, thread, messageId);
  if (areHers && hashes.length > 0) {
    const detail = { threadId, messageId };
    await audit(stores.database, { actorId, action: 'view-pictures', subjectId: accountId, detail });
  }
  const found = await Promise.all(hashes.map((hash) => findPicture(stores, { accountId, hash })));
  return found.flatMap((picture) => picture?.url ?? []);
}

async function picturesOf(
  database: Database,
  thread: ThreadRow,
  messageId: string | null,
): Promise<{ hashes: string[]; areHers: boolean }> {
  if (messageId === null) {
    const picture = (await readReport(database, thread))?.picture;
    return { hashes: picture ? [picture] : [], areHers: true };
  }
  const row = await database
    .selectFrom('threadMessage')
    .selectAll()
    .where((where) => where.and({ threadId: thread.id, id: messageId }))
    .executeTakeFirst();
  if (!row) throw new HttpError('not-found', 'There is no such message.');
  return { hashes: toMessage(row).pictures.map(({ hash }) => hash), areHers: row.sender === 'bride' };
}

import { createHash, randomUUID } from 'node:crypto';
import type { Notice } from '../../../src/domain/documents/notice.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { readRecord, writeRecord } from '../sync/records.ts';

export interface Announcement extends Pick<Notice, 'kind' | 'title' | 'body' | 'path'> {
  /** Under one key she is told once, however often the cause is reported. */
  key?: string;
  /** The boutique's client whom it is about. */
  clientId?: string | null;
}

export function noticeIdOf(key: string): string {
  return `notice-${createHash('sha256').update(key).digest('hex').slice(0, 24)}`;
}

/** Tells her in the app alone. False if she has been told already. */
export async function postNotice(
  transaction: Database,
  accountId: string,
  { kind, title, body, path, clientId = null, key = randomUUID() }: Announcement,
): Promise<boolean> {
  const record = { accountId, clientId, kind: 'notice', id: noticeIdOf(key) } as const;
  if (await readRecord(transaction, record)) return false;
  await writeRecord(transaction, record, () => ({
    kind,
    title,
    body,
    path,
    sentAt: timestamp(),
    isRead: false,
  }));
  return true;
}

/** Tells her in the app and by mail. Call it within `changeAccount`, which has her devices pull the notice. */
export async function notify(
  transaction: Database,
  accountId: string,
  announcement: Announcement,
): Promise<void> {
  if (!(await postNotice(transaction, accountId, announcement))) return;
  const { kind, title, body, path } = announcement;
  const { email } = await transaction
    .selectFrom('user')
    .select('email')
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  await queueMail(transaction, {
    accountId,
    to: email,
    kind,
    isNotice: true,
    subject: title,
    paragraphs: body.split(/\n{2,}/),
    action: { label: 'View in your account', path },
  });
}

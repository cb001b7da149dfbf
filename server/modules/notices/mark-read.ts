import type { Database } from '../../platform/database/tables.ts';
import { readRecord, writeRecord } from '../sync/records.ts';

/** An id that names no notice of hers is passed over. */
export async function markNoticesRead(
  transaction: Database,
  accountId: string,
  noticeIds: string[],
): Promise<{ marked: number }> {
  let marked = 0;
  for (const id of noticeIds) {
    const record = { accountId, kind: 'notice', id } as const;
    const notice = await readRecord(transaction, record);
    if (!notice || notice.isRead) continue;
    await writeRecord(transaction, record, () => ({ ...notice, isRead: true }));
    marked += 1;
  }
  return { marked };
}

import type { Database } from '../../platform/database/tables.ts';
import { saveThread } from './stored.ts';

/**
 * For a photo's deletion, once her reports have lost their pictures of her: has their threads say so, and gives
 * the pictures of her messages, which all stay.
 */
export async function detachThreads(transaction: Database, accountId: string): Promise<object[]> {
  const reports = transaction
    .selectFrom('thread')
    .selectAll()
    .where('accountId', '=', accountId)
    .where('ticketId', 'is not', null);
  for (const thread of await reports.execute()) await saveThread(transaction, thread);
  return transaction
    .selectFrom('threadMessage')
    .select('pictures')
    .where('accountId', '=', accountId)
    .execute();
}

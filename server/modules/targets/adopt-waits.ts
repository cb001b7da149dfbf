import { BOARD_STATUSES } from '../../../src/domain/orders/order-rules.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Services } from '../../services.ts';
import { requireThread } from '../messages/stored.ts';
import type { Key } from '../orders/context.ts';
import { readOrder, readQuote } from '../orders/stored.ts';
import { changeAccount } from '../sync/change-account.ts';
import { timeOrder, timeQuote, timeThread } from './time-work.ts';

/** Starts the clock on work that was already waiting when there began to be targets. */
export async function adoptWaits(services: Services, stopping: AbortSignal): Promise<void> {
  const { database } = services;
  const timed = database.selectFrom('wait').select('subjectId');
  const threads = database
    .selectFrom('thread')
    .where('waitingSince', 'is not', null)
    .where('id', 'not in', timed);
  const quotes = database
    .selectFrom('quote')
    .where('status', 'in', ['requested', 'revising'])
    .where('id', 'not in', timed);
  const orders = database
    .selectFrom('gownOrder')
    .where('status', 'in', BOARD_STATUSES)
    .where('id', 'not in', timed);

  async function adopt(keys: Key[], time: (transaction: Database, key: Key) => Promise<void>): Promise<void> {
    for (const key of keys)
      if (!stopping.aborted)
        await changeAccount(services, key.accountId, (transaction) => time(transaction, key));
  }
  await adopt(await threads.select(['id', 'accountId']).execute(), async (transaction, { id }) =>
    timeThread(transaction, await requireThread(transaction, id)),
  );
  await adopt(await quotes.select(['id', 'accountId']).execute(), async (transaction, key) =>
    timeQuote(transaction, key, await readQuote(transaction, key)),
  );
  await adopt(await orders.select(['id', 'accountId']).execute(), async (transaction, key) =>
    timeOrder(transaction, key, await readOrder(transaction, key)),
  );
}

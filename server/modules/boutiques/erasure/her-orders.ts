import {
  isStillOpen,
  orderWithoutClient,
  quoteWithoutClient,
} from '../../../../src/domain/boutique/without-client.ts';
import { PULL_ONLY } from '../../../../src/domain/documents/kinds.ts';
import { revise, type SyncedDocument, tombstone } from '../../../../src/domain/documents/synced-document.ts';
import { threadIdOf } from '../../../../src/domain/messages/thread.ts';
import { orderPath, quotePath } from '../../../../src/domain/orders/paths.ts';
import type { Database } from '../../../platform/database/tables.ts';
import type { Key } from '../../orders/context.ts';
import { readOrder, readQuote, saveOrder, saveQuote } from '../../orders/stored.ts';
import { readKind, writeDocument } from '../../sync/documents.ts';
import type { ClientKey } from '../clients.ts';

/**
 * Her orders become the shop's own, since their payments must stay on the books. Those that are settled lose her
 * details, and quotes that led to none are deleted. Gives the orders that are still open.
 */
export async function eraseOrders(
  transaction: Database,
  { accountId, clientId }: ClientKey,
  heldEarlier: string[],
): Promise<string[]> {
  const hers = await transaction
    .selectFrom('gownOrder')
    .select('id')
    .where((where) => where.and({ accountId, clientId }))
    .execute();
  for (const { id } of hers) await giveToShop(transaction, { accountId, id });
  await transaction
    .deleteFrom('quote')
    .where((where) => where.and({ accountId, clientId }))
    .execute();

  const open: string[] = [];
  for (const id of [...heldEarlier, ...hers.map((row) => row.id)]) {
    if (isStillOpen(await readOrder(transaction, { accountId, id }))) open.push(id);
    else await forgetHer(transaction, { accountId, id });
  }
  return open;
}

async function giveToShop(transaction: Database, key: Key): Promise<void> {
  const { accountId, id } = key;
  const { quoteId } = await readOrder(transaction, key);
  const own = { clientId: null };
  await transaction.updateTable('gownOrder').set(own).where('id', '=', id).execute();
  await transaction.updateTable('quote').set(own).where('id', '=', quoteId).execute();
  await transaction.updateTable('thread').set(own).where('orderId', '=', id).execute();

  const refile = (document: SyncedDocument, data = document.data): Promise<void> =>
    writeDocument(transaction, { accountId, collection: PULL_ONLY }, revise(document, { ...own, data }));
  for (const kind of ['order', 'quote'] as const) {
    for (const record of await readKind(transaction, accountId, kind))
      if (record.id === id || record.id === quoteId) await refile(record, { ...record.data, ...own });
  }
  for (const record of await conversationOf(transaction, key)) await refile(record);
}

async function forgetHer(transaction: Database, key: Key): Promise<void> {
  const { accountId, id } = key;
  const order = orderWithoutClient(await readOrder(transaction, key));
  const quoteKey = { accountId, id: order.quoteId };
  await saveOrder(transaction, key, order);
  await saveQuote(transaction, quoteKey, quoteWithoutClient(await readQuote(transaction, quoteKey)));
  const { title } = order.design;
  await transaction.updateTable('gownOrder').set({ title }).where('id', '=', id).execute();
  await transaction.updateTable('quote').set({ title }).where('id', '=', order.quoteId).execute();
  await transaction.deleteFrom('thread').where('orderId', '=', id).execute();
  await transaction.deleteFrom('followUp').where('orderId', '=', id).execute();

  const paths = [orderPath(id), quotePath(order.quoteId)];
  const notices = (await readKind(transaction, accountId, 'notice')).filter(({ data }) =>
    paths.some((path) => String(data.path).startsWith(path)),
  );
  for (const record of [...notices, ...(await conversationOf(transaction, key))])
    await writeDocument(transaction, { accountId, collection: PULL_ONLY }, tombstone(record));
}

async function conversationOf(database: Database, { accountId, id }: Key): Promise<SyncedDocument[]> {
  const threadId = threadIdOf(id);
  const threads = await readKind(database, accountId, 'thread');
  const messages = await readKind(database, accountId, 'message');
  return [
    ...threads.filter((each) => each.id === threadId),
    ...messages.filter(({ data }) => data.threadId === threadId),
  ];
}

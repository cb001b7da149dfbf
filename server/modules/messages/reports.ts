import { PULL_ONLY } from '../../../src/domain/documents/kinds.ts';
import { threadIdOf } from '../../../src/domain/messages/thread.ts';
import { REPORT_LABELS } from '../../../src/domain/report.ts';
import type { Database } from '../../platform/database/tables.ts';
import { millisOf, timestamp } from '../../platform/database/time.ts';
import type { Services } from '../../services.ts';
import { changeAccount } from '../sync/change-account.ts';
import { readDocuments } from '../sync/documents.ts';
import { addMessage } from './add-message.ts';
import { blankThread, findThread, saveThread } from './stored.ts';
import { STAFF_CHANNEL } from './traffic.ts';

const SUBJECTS: Partial<Record<string, string>> = { ...REPORT_LABELS, 'quote-request': 'Quote request' };

/** Makes a thread of a ticket, with its messages at their own times. A quote request with a Gown is a quote instead. */
export async function threadFromTicket(transaction: Database, ticketId: string): Promise<void> {
  const ticket = await transaction
    .selectFrom('supportTicket')
    .selectAll()
    .where('id', '=', ticketId)
    .executeTakeFirst();
  const id = threadIdOf(ticketId);
  if (!ticket || (ticket.category === 'quote-request' && ticket.gown)) return;
  if (await findThread(transaction, id)) return;

  const { accountId, category, createdAt } = ticket;
  const designId = ticket.designId ?? '';
  const designs = await readDocuments(transaction, { accountId, collection: 'designs' }, [designId]);
  const clientId = designs.get(designId)?.clientId ?? null;
  const about = { topic: 'report', subject: SUBJECTS[category] ?? category, ticketId } as const;
  let thread = await blankThread(transaction, { id, accountId, clientId, ...about, createdAt });

  const messages = transaction.selectFrom('ticketMessage').selectAll().where('ticketId', '=', ticketId);
  for (const each of await messages.orderBy('createdAt').execute()) {
    thread = await addMessage(transaction, thread, {
      id: `message-${each.id}`,
      by: each.senderType === 'user' ? 'bride' : 'staff',
      text: each.message,
      pictures: [],
      at: timestamp(millisOf(each.createdAt)),
    });
  }
  if (ticket.status === 'open') return;
  await saveThread(transaction, {
    ...thread,
    status: 'closed',
    waitingSince: null,
    readByStaff: thread.fromBride,
  });
}

/** Brings in the reports from before there were threads. */
export async function adoptReports(
  services: Pick<Services, 'database' | 'feed'>,
  stopping: AbortSignal,
): Promise<void> {
  const tickets = await services.database
    .selectFrom('supportTicket as ticket')
    .leftJoin('thread', 'thread.ticketId', 'ticket.id')
    .select(['ticket.id', 'ticket.accountId'])
    .where('thread.id', 'is', null)
    .where((is) => is.or([is('ticket.category', '!=', 'quote-request'), is('ticket.gown', 'is', null)]))
    .execute();
  for (const { id, accountId } of tickets) {
    if (stopping.aborted) return;
    await changeAccount(services, accountId, (transaction) => threadFromTicket(transaction, id));
  }
  services.feed.announce(STAFF_CHANNEL, PULL_ONLY);
}

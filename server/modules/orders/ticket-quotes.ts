import { designSchema } from '../../../src/domain/documents/design.ts';
import { gownSchema } from '../../../src/domain/gown/gown.ts';
import { newId } from '../../../src/domain/id.ts';
import { isCurrency } from '../../../src/domain/money.ts';
import { gownTitle } from '../../../src/language/describe-gown.ts';
import type { Database } from '../../platform/database/tables.ts';
import { millisOf } from '../../platform/database/time.ts';
import type { Services } from '../../services.ts';
import { partiesOf } from '../boutiques/parties.ts';
import { changeAccount } from '../sync/change-account.ts';
import { readDocuments } from '../sync/documents.ts';
import { stampBy } from './context.ts';
import { newQuote } from './quote-requests.ts';
import { saveQuote } from './stored.ts';

/** Makes a quote of a `request-quote` ticket. One whose Gown was deleted first has nothing to price, and stays a ticket. */
export async function quoteFromTicket(transaction: Database, ticketId: string): Promise<void> {
  const ticket = await transaction
    .selectFrom('supportTicket as ticket')
    .leftJoin('preference', 'preference.accountId', 'ticket.accountId')
    .leftJoin('quote', 'quote.ticketId', 'ticket.id')
    .selectAll('ticket')
    .select(['preferredCurrency', 'quote.id as quoteId'])
    .where('ticket.id', '=', ticketId)
    .executeTakeFirst();
  if (!ticket?.gown || !ticket.designId || !ticket.versionId || ticket.quoteId) return;

  const { accountId, designId, versionId, preferredCurrency } = ticket;
  const gown = gownSchema.parse(JSON.parse(ticket.gown));
  const held = await readDocuments(transaction, { accountId, collection: 'designs' }, [designId]);
  const design = designSchema.safeParse(held.get(designId)?.data).data;
  const { front = null, back = null } = design?.versions.find(({ id }) => id === versionId) ?? {};
  const title = design?.title?.trim() || gownTitle(gown);
  const quote = newQuote(
    {
      design: {
        designId,
        versionId,
        title,
        words: ticket.prompt,
        gown,
        pictures: { front, side: null, back },
      },
      currency: isCurrency(preferredCurrency) ? preferredCurrency : 'USD',
      eventDate: null,
      budget: null,
      wantsRush: false,
      size: null,
      notes: ticket.initialMessage,
      address: null,
      ...(await partiesOf(transaction, { accountId, designId })),
    },
    { ...stampBy('bride'), at: millisOf(ticket.createdAt) },
  );
  await saveQuote(transaction, { accountId, id: `quote-${newId()}` }, quote, ticketId);
}

/** Brings in the open requests from before there were quotes. */
export async function adoptTickets(services: Services, stopping: AbortSignal): Promise<void> {
  const tickets = await services.database
    .selectFrom('supportTicket as ticket')
    .leftJoin('quote', 'quote.ticketId', 'ticket.id')
    .select(['ticket.id', 'ticket.accountId'])
    .where('ticket.category', '=', 'quote-request')
    .where('ticket.status', '=', 'open')
    .where('ticket.gown', 'is not', null)
    .where('quote.id', 'is', null)
    .execute();
  for (const { id, accountId } of tickets) {
    if (stopping.aborted) return;
    await changeAccount(services, accountId, (transaction) => quoteFromTicket(transaction, id));
  }
}

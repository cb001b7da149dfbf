import type { CommandOf } from '../../../src/domain/api/commands.ts';
import type { Database } from '../../platform/database/tables.ts';
import { requirePictures } from '../commands/ownership.ts';
import { requestQuote } from '../support/tickets.ts';
import { stampBy } from './context.ts';
import { takeOrderStep } from './order-steps.ts';
import { takeQuoteStep } from './quote-steps.ts';
import { quoteFromTicket } from './ticket-quotes.ts';

export async function requestQuoteByTicket(
  transaction: Database,
  accountId: string,
  command: CommandOf<'request-quote'>,
): Promise<{ ticketId: string }> {
  const result = await requestQuote(transaction, accountId, command);
  await quoteFromTicket(transaction, result.ticketId);
  return result;
}

export async function replyToQuote(
  transaction: Database,
  accountId: string,
  { quoteId, step }: CommandOf<'reply-to-quote'>,
): Promise<{ quoteId: string }> {
  await takeQuoteStep(transaction, { accountId, id: quoteId }, step, stampBy('bride'));
  return { quoteId };
}

export async function openClaim(
  transaction: Database,
  accountId: string,
  { orderId, ...step }: CommandOf<'open-claim'>,
): Promise<{ claimId: string }> {
  const stamp = stampBy('bride');
  await requirePictures(
    transaction,
    accountId,
    step.photos.map(({ hash }) => hash),
  );
  await takeOrderStep(transaction, { accountId, id: orderId }, step, stamp);
  return { claimId: stamp.id };
}

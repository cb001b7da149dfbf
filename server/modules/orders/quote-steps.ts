import type { Stamp } from '../../../src/domain/orders/parts.ts';
import type { Answer, Quote } from '../../../src/domain/orders/quote.ts';
import { type QuoteStep, stepQuote } from '../../../src/domain/orders/quote-machine.ts';
import type { StaffQuoteStep } from '../../../src/domain/orders/steps.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Services } from '../../services.ts';
import { audit } from '../staff/audit.ts';
import { changeAccount } from '../sync/change-account.ts';
import { byTheRules, type Key, stampBy } from './context.ts';
import { suggestTerms } from './pricing.ts';
import { keyOf, readQuote, saveQuote } from './stored.ts';
import { tellOfQuote } from './tell-her.ts';

/** False if the step had been taken already. */
export async function takeQuoteStep(
  transaction: Database,
  key: Key,
  step: QuoteStep,
  stamp: Stamp,
): Promise<boolean> {
  const before = await readQuote(transaction, key);
  const quote = byTheRules(() => stepQuote(before, step, stamp));
  if (quote === before) return false;
  await saveQuote(transaction, key, quote);
  await tellOfQuote(transaction, key, quote);
  if (before.status === 'requested' && quote.status !== 'requested') await closeTicket(transaction, key);
  return true;
}

/** So that `tickets` stops printing a request that has been dealt with. */
async function closeTicket(transaction: Database, { id }: Key): Promise<void> {
  const ticketId = transaction.selectFrom('quote').select('ticketId').where('id', '=', id);
  await transaction
    .updateTable('supportTicket')
    .set({ status: 'closed' })
    .where('id', 'in', ticketId)
    .execute();
}

export async function workQuote(
  services: Services,
  { quoteId, actorId }: { quoteId: string; actorId: string },
  { id, step }: { id: string; step: StaffQuoteStep },
): Promise<void> {
  const key = await keyOf(services.database, 'quote', quoteId);
  await changeAccount(services, key.accountId, async (transaction) => {
    const quote = await readQuote(transaction, key);
    const stamp = stampBy('staff', id);
    const whole: QuoteStep =
      step.type === 'answer'
        ? {
            type: 'answer',
            answer: await answerOf({ ...services, database: transaction }, quote, step, stamp),
          }
        : step;
    if (!(await takeQuoteStep(transaction, key, whole, stamp))) return;
    const { type, ...given } = step;
    const detail = { quoteId, quote: quote.number, ...given };
    await audit(transaction, { actorId, action: `quote-${type}`, subjectId: key.accountId, detail });
  });
}

/** Fixes today's rate and fitting time in the answer. */
async function answerOf(
  services: Pick<Services, 'database' | 'site'>,
  quote: Quote,
  { number, terms }: Extract<StaffQuoteStep, { type: 'answer' }>,
  { at }: Stamp,
): Promise<Answer> {
  const { rate, fittingDays } = await suggestTerms(services, quote);
  return { ...terms, number, currency: quote.currency, rate, fittingDays, sentAt: at };
}

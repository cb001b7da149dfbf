import { formatMoney } from '../money.ts';
import { dayAt, formatDay, isExpired } from './dates.ts';
import { QUOTE_LABELS } from './labels.ts';
import { type Actor, MAX_SUM, refuseUnless, type Stamp, type Turn } from './parts.ts';
import type { Answer, Quote, QuoteStatus } from './quote.ts';
import type { HerQuoteStep, StaffQuoteStep } from './steps.ts';
import { priceOf } from './totals.ts';

export type QuoteStep =
  | HerQuoteStep
  | Exclude<StaffQuoteStep, { type: 'answer' }>
  | { type: 'answer'; answer: Answer }
  | { type: 'accept'; answer: number; orderId: string };

/** An expired answer is still `answered` in the record, since no one has done anything to it. */
export type QuoteStanding = QuoteStatus | 'expired';

const MAX_ANSWERS = 20;
const OPEN: QuoteStanding[] = ['requested', 'answered', 'expired', 'revising'];

const ALLOWED: Record<QuoteStep['type'], { by: Actor; from: QuoteStanding[] }> = {
  accept: { by: 'bride', from: ['answered'] },
  decline: { by: 'bride', from: ['answered', 'expired'] },
  'ask-revision': { by: 'bride', from: ['answered', 'expired'] },
  'ask-swatches': { by: 'bride', from: OPEN },
  withdraw: { by: 'bride', from: ['requested', 'revising'] },
  answer: { by: 'staff', from: OPEN },
  'send-swatches': { by: 'staff', from: [...OPEN, 'accepted'] },
  close: { by: 'staff', from: OPEN },
};

export function standingOf({ status, answers }: Quote, now: number): QuoteStanding {
  const latest = answers.at(-1);
  return status === 'answered' && latest && isExpired(latest, now) ? 'expired' : status;
}

export function isOpenQuote({ status }: Quote): boolean {
  return OPEN.includes(status);
}

export function mayOnQuote(quote: Quote, by: Actor, type: QuoteStep['type'], now: number): boolean {
  if (type === 'ask-swatches' && quote.swatches === 'asked') return false;
  if (type === 'send-swatches' && quote.swatches !== 'asked') return false;
  return ALLOWED[type].by === by && ALLOWED[type].from.includes(standingOf(quote, now));
}

export function quoteTurn(quote: Quote): Turn {
  if (mayOnQuote(quote, 'staff', 'send-swatches', 0)) return 'staff';
  if (!isOpenQuote(quote)) return 'nobody';
  return quote.status === 'answered' ? 'bride' : 'staff';
}

/** The answer that she names, if it is still the one on offer. */
export function answerSeen({ answers }: Quote, number: number): Answer {
  const latest = answers.at(-1);
  refuseUnless(
    latest?.number === number,
    'This quote has been updated. Please look at the latest one first.',
  );
  return latest;
}

/** The quote after a step, which throws StepRefused if it is not allowed. A repeated id changes nothing. */
export function stepQuote(quote: Quote, step: QuoteStep, stamp: Stamp): Quote {
  if (quote.timeline.some(({ id }) => id === stamp.id)) return quote;
  refuseUnless(mayOnQuote(quote, stamp.by, step.type, stamp.at), whyNot(quote, step, stamp.at));
  const { title, ...change } = effectOf(quote, step, stamp.at);
  const note = step.type === 'answer' ? step.answer.note : 'note' in step ? step.note : '';
  return { ...quote, ...change, timeline: [...quote.timeline, { ...stamp, event: step.type, title, note }] };
}

function whyNot(quote: Quote, { type }: QuoteStep, now: number): string {
  const standing = standingOf(quote, now);
  if (type === 'accept' && standing === 'expired') return 'This quote has expired. Please ask for a new one.';
  if (type === 'ask-swatches' && isOpenQuote(quote)) return 'Swatches have already been asked for.';
  if (type === 'send-swatches' && quote.swatches !== 'asked') return 'No swatches are waiting to be sent.';
  return `Quote ${quote.number} is now marked “${QUOTE_LABELS[standing]}”, so this can't be done.`;
}

function effectOf(quote: Quote, step: QuoteStep, now: number): Partial<Quote> & { title: string } {
  if (step.type !== 'answer' && 'answer' in step) answerSeen(quote, step.answer);
  switch (step.type) {
    case 'answer':
      return {
        status: 'answered',
        answers: [...quote.answers, step.answer],
        title: offer(quote, step.answer, now),
      };
    case 'accept':
      return { status: 'accepted', orderId: step.orderId, title: 'Quote accepted' };
    case 'decline':
      return { status: 'declined', title: 'Quote declined' };
    case 'ask-revision':
      return { status: 'revising', title: 'Revision requested' };
    case 'ask-swatches':
      refuseUnless(quote.address || step.note, 'Please tell us where to send the swatches.');
      return { swatches: 'asked', title: 'Swatches requested' };
    case 'send-swatches':
      return { swatches: 'sent', title: 'Swatches sent' };
    case 'withdraw':
      return { status: 'withdrawn', title: 'Request withdrawn' };
    case 'close':
      return { status: 'closed', title: 'Closed by the atelier' };
  }
}

function offer({ answers }: Quote, answer: Answer, now: number): string {
  const { currency, expiresOn, deliveryDate, number } = answer;
  const { gown, total } = priceOf(answer);
  refuseUnless(
    number === answers.length + 1,
    'A colleague has just answered. Please read that answer first.',
  );
  refuseUnless(number <= MAX_ANSWERS, `A quote can have at most ${MAX_ANSWERS} answers.`);
  refuseUnless(gown > 0, 'The lines must come to more than nothing.');
  refuseUnless(total <= MAX_SUM, `The total can be at most ${formatMoney({ amount: MAX_SUM, currency })}.`);
  refuseUnless(expiresOn >= dayAt(now), 'The expiry date has passed.');
  refuseUnless(deliveryDate > expiresOn, 'Delivery must come after the expiry date.');
  const kind = number === 1 ? 'Quoted' : 'Quoted again';
  return `${kind} at ${formatMoney({ amount: total, currency })}, for delivery by ${formatDay(deliveryDate)}`;
}

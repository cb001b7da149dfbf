import { combineLatest, firstValueFrom, map, type Observable } from 'rxjs';
import type { CommandOf } from '../../domain/api/commands.ts';
import { newId } from '../../domain/id.ts';
import { StepRefused } from '../../domain/orders/parts.ts';
import type { Quote } from '../../domain/orders/quote.ts';
import { stepQuote } from '../../domain/orders/quote-machine.ts';
import type { HerQuoteStep } from '../../domain/orders/steps.ts';
import type { Commands } from './commands.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';
import { type Errand, watchErrands } from './errands.ts';

export type QuoteRequest = Omit<CommandOf<'ask-for-quote'>, 'type' | 'quoteId'>;

/** A quote as it will be once the server has heard everything from this device. Until then its `number` may be ''. */
export interface HerQuote extends Quote {
  id: string;
  /** Her request or reply, while the server has yet to take it. */
  unsent: Errand | null;
}

/** Asking for a quote and replying to one both work offline. Accepting does not: see orders-api.ts. */
export class Quotes {
  readonly #records: Documents<'quote'>;
  readonly #commands: Commands;
  readonly #clientId: string | null;

  constructor(databases: Databases, commands: Commands, clientId: string | null) {
    this.#records = new Documents(databases, 'quote', clientId);
    this.#commands = commands;
    this.#clientId = clientId;
  }

  /** Gives the quote's id. Add its pictures to the store first, so that they are uploaded first. */
  async ask(request: QuoteRequest): Promise<string> {
    const quoteId = `quote-${newId()}`;
    await this.#commands.send({ type: 'ask-for-quote', quoteId, ...request });
    return quoteId;
  }

  reply(quoteId: string, step: HerQuoteStep): Promise<void> {
    return this.#commands.send({ type: 'reply-to-quote', quoteId, step });
  }

  /** Newest first. */
  watchList(): Observable<HerQuote[]> {
    const errands = watchErrands(this.#commands, 'ask-for-quote', 'reply-to-quote');
    return combineLatest([this.#records.watchList(), errands]).pipe(
      map(([records, queued]) =>
        queued
          .filter((errand) => this.#isHers(errand))
          .reduce<HerQuote[]>(
            applyErrand,
            records.map((record) => ({ ...record, unsent: null })),
          ),
      ),
    );
  }

  /** The versions of a design that a quote, and so any order, was made from. */
  async versionsOf(designId: string): Promise<string[]> {
    const quotes = await firstValueFrom(this.watchList());
    return quotes.flatMap(({ design }) => (design.designId === designId ? design.versionId : []));
  }

  /** A reply finds its own quote, but a request would show to every client of a boutique. */
  #isHers({ command }: Errand): boolean {
    return command.type !== 'ask-for-quote' || (command.forClient?.clientId ?? null) === this.#clientId;
  }
}

function applyErrand(quotes: HerQuote[], errand: Errand): HerQuote[] {
  const { command } = errand;
  if (command.type === 'reply-to-quote')
    return quotes.map((quote) =>
      quote.id === command.quoteId ? replied(quote, command.step, errand) : quote,
    );
  if (command.type !== 'ask-for-quote' || quotes.some(({ id }) => id === command.quoteId)) return quotes;
  const { forClient } = command;
  const asked: HerQuote = {
    ...command,
    id: command.quoteId,
    number: '',
    status: 'requested',
    clientId: forClient?.clientId ?? null,
    payer: forClient?.payer ?? 'account',
    onBehalf: forClient && { shop: 'this boutique', name: forClient.name, contact: forClient.contact },
    answers: [],
    swatches: 'none',
    orderId: null,
    timeline: [],
    createdAt: Date.now(),
    unsent: errand.isSent ? null : errand,
  };
  return [asked, ...quotes];
}

function replied(quote: HerQuote, step: HerQuoteStep, errand: Errand): HerQuote {
  const isRecorded = quote.timeline.some(({ event, note }) => event === step.type && note === step.note);
  if (errand.isSent && isRecorded) return quote;
  const unsent = errand.isSent ? quote.unsent : errand;
  if (errand.refusal) return { ...quote, unsent };
  try {
    return { ...quote, ...stepQuote(quote, step, { id: errand.key, at: Date.now(), by: 'bride' }), unsent };
  } catch (error) {
    // The quote has moved on meanwhile, and the server will say so.
    if (error instanceof StepRefused) return { ...quote, unsent };
    throw error;
  }
}

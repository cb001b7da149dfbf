import type { Faults } from '../../../domain/forms/fields.ts';
import { type Currency, formatMoney } from '../../../domain/money.ts';
import { dayAt } from '../../../domain/orders/dates.ts';
import { type Address, MAX_SUM } from '../../../domain/orders/parts.ts';
import { parseMoney } from '../../../domain/parse-money.ts';
import { isDay } from '../../../domain/pricing/timing.ts';

export type Wishes = Record<'eventDate' | 'budget' | 'rush' | 'notes' | 'promoCode', string>;
export type RequestFields = Wishes & Address;

export const NO_WISHES: Wishes = { eventDate: '', budget: '', rush: '', notes: '', promoCode: '' };

/** No gown costs three dollars, so here "3,000" and "3.000" can only be thousands. */
export function parseBudget(typed: string, currency: Currency): number | null {
  const text = typed.normalize('NFKC');
  const isThousands = /^\D*\d{1,3}([.,])\d{3}(\1\d{3})*\D*$/.test(text);
  return parseMoney(isThousands ? text.replace(/[.,]/g, '') : text, currency);
}

export function wishFaults({ eventDate, budget }: Wishes, currency: Currency, now: number): Faults<Wishes> {
  const isToCome = isDay(eventDate) && eventDate >= dayAt(now);
  return {
    eventDate: eventDate && !isToCome ? 'Please choose a day that is still to come.' : undefined,
    budget: budget.trim() ? budgetFault(parseBudget(budget, currency), currency) : undefined,
  };
}

function budgetFault(amount: number | null, currency: Currency): string | undefined {
  if (amount === null) return `Please type one amount in ${currency}, such as 2500.`;
  return amount > MAX_SUM
    ? `A budget can be at most ${formatMoney({ amount: MAX_SUM, currency })}.`
    : undefined;
}

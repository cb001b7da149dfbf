import { parseMoney } from '../../../domain/parse-money.ts';
import { UNLIMITED } from '../../../domain/plans.ts';

// Each gives NaN for what it cannot read, or could read in two ways.

const tidy = (typed: string): string => typed.normalize('NFKC').trim();

/** Thousands may be set apart as any country does it, since the number has no fraction. */
export function readWhole(typed: string): number {
  const text = tidy(typed).replace(/\s*%$/, '');
  return /^(\d+|[1-9]\d{0,2}([ ,.']\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : Number.NaN;
}

export function readLimit(typed: string): number {
  return /^(unlimited|[-−–]1)$/i.test(tidy(typed)) ? UNLIMITED : readWhole(typed);
}

export function readDollars(typed: string): number {
  return (parseMoney(typed, 'USD') ?? Number.NaN) / 100;
}

/** No currency of ours is near a thousand to the dollar, so a comma is a decimal point. */
export function readRate(typed: string): number {
  const text = tidy(typed).replace(',', '.');
  return /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
}

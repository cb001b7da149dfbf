import { formatMoney } from '../../../domain/money.ts';
import { parseMoney } from '../../../domain/parse-money.ts';
import { type Entries, withEntries } from '../../../domain/pricing/entries.ts';
import { LIMITS, type Measure, type PriceBook } from '../../../domain/pricing/price-book.ts';
import { BOOK_FIELDS, type BookField } from './fields.ts';

/** What an editor has typed or ticked, by path. It holds only the fields that she touched. */
export type Typed = Record<string, string | boolean>;

export const UNITS: Record<Measure, '$' | 'h' | 'days' | '%'> = {
  cents: '$',
  rate: '$',
  hours: 'h',
  pace: 'h',
  days: 'days',
  percent: '%',
  share: '%',
};

const UNIT_WORDS = { h: /\s*(h|hrs?|hours?)$/i, days: /\s*(d|days?)$/i, '%': /\s*%$/ };

export function asTyped(value: number, measure: Measure): string {
  return UNITS[measure] === '$' ? (value / 100).toFixed(value % 100 ? 2 : 0) : String(value);
}

export function inWords(value: Entries[string] | undefined, measure: BookField['measure']): string {
  if (measure === 'mark') return value ? 'yes' : 'no';
  const unit = UNITS[measure];
  if (unit === '$') return formatMoney({ amount: Number(value), currency: 'USD' });
  return unit === '%' ? `${value}%` : `${value} ${unit}`;
}

/** The figure, or what is wrong with it. */
export function readFigure(text: string, measure: Measure): number | string {
  const unit = UNITS[measure];
  let value: number | null;
  if (unit === '$') {
    value = parseMoney(text, 'USD');
    if (value === null) return 'Type dollars, such as 1200 or 19.50';
  } else {
    const digits = text.normalize('NFKC').trim().replace(UNIT_WORDS[unit], '');
    if (unit !== 'h' && !/^\d+$/.test(digits)) return 'Type a whole number';
    if (!/^(\d+|\d*[.,]\d{1,2})$/.test(digits)) return 'Type hours, such as 2 or 1.5';
    value = Number(digits.replace(',', '.'));
  }
  const { min, max } = LIMITS[measure];
  return value >= min && value <= max ? value : `From ${inWords(min, measure)} to ${inWords(max, measure)}`;
}

/** The book with every sound figure in it, and what is wrong with the others. */
export function readTyped(
  book: PriceBook,
  typed: Typed,
): { book: PriceBook; faults: Record<string, string> } {
  const entries: Entries = {};
  const faults: Record<string, string> = {};
  for (const { path, measure } of BOOK_FIELDS) {
    const text = typed[path];
    if (text === undefined) continue;
    const read = typeof text === 'string' && measure !== 'mark' ? readFigure(text, measure) : text;
    if (typeof read === 'string') faults[path] = read;
    else entries[path] = read;
  }
  return { book: withEntries(book, entries), faults };
}

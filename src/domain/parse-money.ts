import { CURRENCIES, type Currency } from './money.ts';

/**
 * A sum as people type it ("19", "$19.50", "16,15", "1,200.00"), in minor units. Null if it is not one, or could be
 * read in two ways, as "1,200" can in a currency that has cents.
 */
export function parseMoney(typed: string, currency: Currency): number | null {
  const { symbol, decimals } = CURRENCIES[currency];
  const text = typed.normalize('NFKC').toUpperCase().replace(currency, '').replace(symbol, '').trim();
  const [, whole = text, mark, cents = ''] = (decimals > 0 && /^(.*)([.,])(\d{1,2})$/.exec(text)) || [];
  const groupMark = /^\d{1,3}([., ])\d{3}(?:\1\d{3})*$/.exec(whole)?.[1];
  const isGrouped = groupMark === ' ' || (groupMark && (mark ? mark !== groupMark : decimals === 0));
  const digits = isGrouped ? whole.replaceAll(groupMark, '') : whole;
  if (!/^\d{0,9}$/.test(digits) || digits + cents === '') return null;
  return Number(digits + cents.padEnd(decimals, '0'));
}

export const CURRENCY_CODES = ['USD', 'EUR', 'GBP', 'SGD', 'AUD', 'CAD', 'NZD', 'JPY'] as const;
export type Currency = (typeof CURRENCY_CODES)[number];

export const CURRENCIES: Record<Currency, { symbol: string; name: string; decimals: number }> = {
  USD: { symbol: '$', name: 'US Dollar', decimals: 2 },
  EUR: { symbol: '€', name: 'Euro', decimals: 2 },
  GBP: { symbol: '£', name: 'British Pound', decimals: 2 },
  SGD: { symbol: 'S$', name: 'Singapore Dollar', decimals: 2 },
  AUD: { symbol: 'A$', name: 'Australian Dollar', decimals: 2 },
  CAD: { symbol: 'C$', name: 'Canadian Dollar', decimals: 2 },
  NZD: { symbol: 'NZ$', name: 'New Zealand Dollar', decimals: 2 },
  JPY: { symbol: '¥', name: 'Japanese Yen', decimals: 0 },
};

/** What one US dollar bought on `date`. Prices are set in dollars, and converted by these. */
export interface Rates {
  date: string;
  perUsd: Record<Exclude<Currency, 'USD'>, number>;
}

/** Holds the currency last shown, so that the server can paint prices in it. */
export const CURRENCY_COOKIE = 'toile.currency';

const COUNTRIES: Record<Currency, string> = {
  USD: 'US',
  EUR: 'AT BE CY EE FI FR DE GR IE IT LV LT LU MT NL PT SK SI ES',
  GBP: 'GB',
  SGD: 'SG',
  AUD: 'AU',
  CAD: 'CA',
  NZD: 'NZ',
  JPY: 'JP',
};

export function isCurrency(value: unknown): value is Currency {
  return CURRENCY_CODES.some((code) => code === value);
}

export function currencyOfCountry(country: string): Currency {
  return CURRENCY_CODES.find((code) => COUNTRIES[code].split(' ').includes(country.toUpperCase())) ?? 'USD';
}

/** A sum as it is stored and charged: a whole number of cents, pence or yen. */
export interface Money {
  amount: number;
  currency: Currency;
}

export function priceIn(usd: number, currency: Currency, rates: Rates): Money {
  const { decimals } = CURRENCIES[currency];
  const major = currency === 'USD' ? usd : usd * rates.perUsd[currency];
  return { amount: Math.round(Number(major.toFixed(decimals)) * 10 ** decimals), currency };
}

/** "$19", "€16.15", "¥2,793". The locale is fixed, so that server and browser write the same text. */
export function formatMoney({ amount, currency }: Money): string {
  const { symbol, decimals } = CURRENCIES[currency];
  const major = Math.abs(amount) / 10 ** decimals;
  const digits = Number.isInteger(major) ? 0 : decimals;
  return (amount < 0 ? '−' : '') + symbol + major.toLocaleString('en-US', { minimumFractionDigits: digits });
}

export function formatPrice(usd: number, currency: Currency, rates: Rates): string {
  return formatMoney(priceIn(usd, currency, rates));
}

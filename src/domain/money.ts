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

/** What one US dollar bought on `date`. For display only: prices are set in dollars. */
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

/** "$19", "€16.15", "¥2,793". The locale is fixed, so that server and browser write the same text. */
export function formatPrice(usd: number, currency: Currency, rates: Rates): string {
  const { symbol, decimals } = CURRENCIES[currency];
  const amount = Number((currency === 'USD' ? usd : usd * rates.perUsd[currency]).toFixed(decimals));
  const digits = Number.isInteger(amount) ? 0 : decimals;
  return symbol + amount.toLocaleString('en-US', { minimumFractionDigits: digits });
}

import { expect, test } from 'vitest';
import { CURRENCY_CODES, currencyOfCountry, formatPrice } from './money.ts';
import { DEFAULT_SITE_SETTINGS } from './site-settings.ts';

const { rates } = DEFAULT_SITE_SETTINGS;

test('a price is written with its symbol, with cents only where it has any', () => {
  expect(CURRENCY_CODES.map((code) => formatPrice(19, code, rates))).toEqual([
    '$19',
    '€16.15',
    '£14.06',
    'S$24.51',
    'A$28.69',
    'C$26.41',
    'NZ$32.68',
    '¥2,793',
  ]);
  expect(formatPrice(0, 'EUR', rates)).toBe('€0');
  expect(formatPrice(2, 'EUR', rates)).toBe('€1.70');
});

test('yen never has decimals', () => {
  expect(formatPrice(9.99, 'JPY', rates)).toBe('¥1,469');
});

test('a country outside the table pays in dollars', () => {
  const countries = ['de', 'IE', 'GB', 'SG', 'AU', 'CA', 'NZ', 'JP', 'US', 'CH', 'E', ''];
  expect(countries.map(currencyOfCountry).join(' ')).toBe('EUR EUR GBP SGD AUD CAD NZD JPY USD USD USD USD');
});

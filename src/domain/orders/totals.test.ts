import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CURRENCY_CODES, priceIn } from '../money.ts';
import { DEFAULT_SITE_SETTINGS } from '../site-settings.ts';
import { dayAt, deliveryIfPaid, isExpired, lateWarning } from './dates.ts';
import { atRate, discountsFor, priceOf, priceRows, sumOf } from './totals.ts';

const { rates } = DEFAULT_SITE_SETTINGS;
const sum = fc.oneof(fc.nat(3), fc.nat(20_000), fc.nat(5_000_000));
const anyTerms = fc.record({
  lines: fc.array(fc.record({ label: fc.constant('Line'), amount: sum }), { minLength: 1, maxLength: 8 }),
  rush: fc.option(sum),
  shipping: sum,
  tax: sum,
  duties: sum,
  depositPercent: fc.integer({ min: 10, max: 100 }),
});
const anyOffers = fc.subarray([
  { kind: 'waitlist', label: 'Waitlist offer', usdCents: 18_800 },
  { kind: 'promo', label: 'Code BESPOKE', usdCents: 10_000 },
]);

test.each(CURRENCY_CODES)('in %s, the rows and the instalments each add up to the total', (currency) => {
  const fixed = { currency, rate: { date: rates.date, perUsd: rates.perUsd[currency] ?? 1 } };
  expect(atRate(18_800, fixed)).toBe(priceIn(188, currency, rates).amount);

  const property = fc.property(anyTerms, anyOffers, (terms, offers) => {
    const answer = { ...terms, ...fixed };
    const discounts = discountsFor(answer, offers);
    const price = priceOf(answer, discounts);
    const rows = priceRows(answer, discounts);
    const offered = offers.reduce(
      (all, { usdCents }) => all + priceIn(usdCents / 100, currency, rates).amount,
      0,
    );

    expect(Object.values(price).every((each) => Number.isSafeInteger(each) && each >= 0)).toBe(true);
    expect([sumOf(rows), price.deposit + price.balance]).toEqual([price.total, price.total]);
    expect(price.discount).toBe(Math.min(offered, price.gown));
    expect(Math.abs(price.deposit * 100 - price.total * terms.depositPercent)).toBeLessThan(100);
    expect(rows.slice(-3).map(({ label }) => label)).toEqual(['Shipping', 'Tax', 'Duties']);
  });
  fc.assert(property, { seed: 10, numRuns: 100 });
});

test('an answer is open until its last day has ended everywhere, and a later deposit moves delivery', () => {
  const answer = { expiresOn: '2027-02-28', deliveryDate: '2027-06-01' };
  const end = Date.parse('2027-03-01T12:00Z');
  expect([isExpired(answer, end - 1), isExpired(answer, end), dayAt(end)]).toEqual([
    false,
    true,
    '2027-03-01',
  ]);
  expect([deliveryIfPaid(answer, end - 1), deliveryIfPaid(answer, end)]).toEqual([
    '2027-06-01',
    '2027-06-02',
  ]);
});

test('she is warned only if delivery cuts into her fitting time', () => {
  const warn = (eventDate) => lateWarning({ deliveryDate: '2027-06-01', eventDate, fittingDays: 30 });
  expect([warn(null), warn('2027-07-01')]).toEqual([undefined, undefined]);
  expect(warn('2027-06-30')).toContain('leaves 29 of the 30 days');
  expect(warn('2027-05-31')).toContain('after your date of 31 May 2027');
});

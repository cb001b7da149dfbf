import { expect, test } from 'vitest';
import { NO_WISHES, parseBudget, wishFaults } from './request-fields.ts';

const NOW = Date.parse('2027-03-10T15:00:00Z');
const faultsOf = (wishes) => wishFaults({ ...NO_WISHES, ...wishes }, 'USD', NOW);

test.each(['3000', '3,000', '$3,000', '3.000', '3 000', '3,000.00', '３，０００', '3,000 usd'])(
  'a budget of %s is three thousand',
  (typed) => expect(parseBudget(typed, 'USD')).toBe(300_000),
);

test('a date and a budget may be left out, but must make sense if given', () => {
  expect(faultsOf({})).toEqual({});
  expect(faultsOf({ eventDate: '2027-03-10', budget: '1999.50' })).toEqual({});
  expect(faultsOf({ eventDate: '2027-03-09' }).eventDate).toMatch(/still to come/);
  expect(faultsOf({ budget: '2000-3000' }).budget).toMatch(/one amount in USD/);
  expect(faultsOf({ budget: '€3,000' }).budget).toMatch(/one amount in USD/);
  expect(faultsOf({ budget: '5000000' }).budget).toMatch(/at most/);
});

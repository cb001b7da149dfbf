import { expect, test } from 'vitest';
import { isPaid, planInForce, remaining, UNLIMITED } from './plans.ts';

test.each([
  [null, 'free'],
  [{ plan: 'free', status: 'active' }, 'free'],
  [{ plan: 'basic_9_90', status: 'active' }, 'basic_9_90'],
  [{ plan: 'premium_19_90', status: 'trialing' }, 'premium_19_90'],
  [{ plan: 'premium_19_90', status: 'past_due' }, 'free'],
  [{ plan: 'basic_9_90', status: 'canceled' }, 'free'],
])('%j gives the limits of %s', (subscription, plan) => {
  expect([planInForce(subscription), isPaid(subscription)]).toEqual([plan, plan !== 'free']);
});

test('what remains is never below none, and -1 is no limit', () => {
  expect([remaining(5, 2), remaining(5, 7), remaining(UNLIMITED, 900)]).toEqual([3, 0, Infinity]);
});

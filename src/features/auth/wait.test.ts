import { expect, test } from 'vitest';
import { targetOf } from './auth-search.ts';
import { withoutWait, withWait } from './wait-address.ts';
import { stageAt } from './wait-stages.ts';

test.each([
  [-1, 'Check Email to Continue', 2000],
  [119, 'Check Email to Continue', 2000],
  [120, 'Confirmed? Click to Reload', 2000],
  [299, 'Confirmed? Click to Reload', 2000],
  [300, 'Resend Confirmation Email', 30_000],
  [1799, 'Resend Confirmation Email', 30_000],
  [1800, 'Refresh Page to Continue', undefined],
])('after %i s the button reads "%s"', (seconds, label, pollMs) => {
  const stage = stageAt(seconds * 1000);
  expect([stage.label, stage.pollMs]).toEqual([label, pollMs]);
});

test('the wait joins an address and leaves it as it was', () => {
  const waiting = withWait('/gallery?tab=evening#top', 'a+b@example.com');
  expect(waiting).toBe('/gallery?tab=evening&awaitingConfirmation=true&email=a%2Bb%40example.com#top');
  expect(withoutWait(waiting)).toBe('/gallery?tab=evening#top');
});

test('on her way to a page that needs an account, she waits on /auth', () => {
  expect(withoutWait(withWait('/design-results', 'a@example.com'))).toBe('/auth?redirect=%2Fdesign-results');
});

test('a plan leads to billing, unless a page of ours is named', () => {
  const upgrade = 'basic_9_90';
  expect(targetOf({ upgrade, redirect: '//a.example' })).toBe('/dashboard/billing?upgrade=basic_9_90');
  expect(targetOf({ upgrade, redirect: '/design' })).toBe('/design');
  expect(targetOf({ returnTo: '/account', redirect: '/design' })).toBe('/account');
});

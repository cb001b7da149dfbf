import { afterEach, expect, test, vi } from 'vitest';
import { guessPin, pinWaitMs } from './pin-guesses.ts';

afterEach(() => vi.useRealTimers());

test('each wrong guess after the fourth doubles the wait, up to an hour, until one is right', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const seconds = [];
  for (let guess = 0; guess < 13; guess += 1) {
    vi.setSystemTime(Date.now() + pinWaitMs());
    expect(await guessPin(async () => false)).toBe('wrong');
    seconds.push(pinWaitMs() / 1000);
  }
  expect(seconds).toEqual([0, 0, 0, 0, 30, 60, 120, 240, 480, 960, 1920, 3600, 3600]);
  expect(await guessPin(async () => true)).toBe('too-soon');

  vi.setSystemTime(Date.now() - 365 * 86_400_000);
  expect(pinWaitMs()).toBe(3_600_000);
  vi.setSystemTime(Date.now() + 3_600_000);
  expect(await guessPin(async () => true)).toBe('right');
  expect(pinWaitMs()).toBe(0);
});

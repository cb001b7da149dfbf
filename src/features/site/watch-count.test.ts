import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { countWatcher } from './watch-count.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** The seconds between one request and the next, when the server gives these answers. */
async function gapsFor(answers: (number | Error)[]) {
  const times = [];
  const stop = countWatcher(async () => {
    const answer = answers[times.push(Date.now()) - 1];
    if (answer instanceof Error) throw answer;
    return answer;
  })(() => {});
  while (times.length < answers.length) await vi.advanceTimersToNextTimerAsync();
  stop();
  return times.slice(1).map((time, index) => Math.floor((time - times[index]) / 1000));
}

it('waits half as long again each time nothing changes, up to five minutes', async () => {
  expect(await gapsFor(Array(9).fill(4))).toEqual([30, 45, 67, 101, 151, 227, 300, 300]);
});

it('returns to thirty seconds when the total grows, but not when it falls', async () => {
  expect(await gapsFor([4, 4, 4, 5, 3, 3])).toEqual([30, 45, 67, 30, 45]);
});

it('backs off from a server that does not answer, and recovers', async () => {
  expect(await gapsFor([new Error(), new Error(), 0, 0])).toEqual([45, 67, 30]);
});

it.each([
  { seconds: 59, shownAtOnce: [7], requests: 1 },
  { seconds: 60, shownAtOnce: [7], requests: 2 },
  { seconds: 300, shownAtOnce: [], requests: 2 },
])(
  'on her return after $seconds s shows $shownAtOnce, and has asked $requests times',
  async ({ seconds, shownAtOnce, requests }) => {
    const ask = vi.fn(async () => 7);
    const watch = countWatcher(ask);
    const stop = watch(() => {});
    await vi.advanceTimersByTimeAsync(0);
    stop();
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    const shown = [];
    watch((total) => shown.push(total));
    expect(shown).toEqual(shownAtOnce);
    expect(ask).toHaveBeenCalledTimes(requests);
  },
);

it('says nothing, and asks no more, once she has left', async () => {
  const onCount = vi.fn();
  countWatcher(async () => 1)(onCount)();
  await vi.advanceTimersByTimeAsync(0);
  expect(onCount).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

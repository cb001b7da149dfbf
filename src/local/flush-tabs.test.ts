import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { flushEveryTab, onFlush } from './flush-tabs.ts';

test('waits for a slow save', async () => {
  let isSaved = false;
  onTestFinished(
    onFlush(async () => {
      await sleep(600);
      isSaved = true;
    }),
  );
  expect([await flushEveryTab(), isSaved]).toEqual([true, true]);
});

test.each([
  ['fails', () => Promise.reject(new Error('Full'))],
  ['never ends', () => new Promise(() => undefined)],
])('says so, and does not hang, if a save %s', async (_what, save) => {
  onTestFinished(onFlush(save));
  expect(await flushEveryTab()).toBe(false);
});

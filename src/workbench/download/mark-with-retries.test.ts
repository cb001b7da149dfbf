import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { markWithRetries } from './mark-with-retries.ts';
import { isMarked } from './stamp-picture.ts';
import { loadWithin, WatermarkError } from './watermark-error.ts';

const plain = new Blob(['plain']);
const marked = new Blob(['marked']);

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

async function run(stamp) {
  const result = markWithRetries(plain, stamp);
  await vi.runAllTimersAsync();
  return result;
}

test('tries three times, 1 s and then 2 s apart, and falls back to the picture as it was', async () => {
  const times = [];
  const result = await run(async () => {
    times.push(Date.now());
    throw new WatermarkError('render_verification_failed');
  });
  expect(times).toEqual([0, 1000, 3000]);
  expect(Date.now()).toBe(3000);
  expect(result.blob).toBe(plain);
  expect(result).toMatchObject({ attempts: 3, failure: 'render_verification_failed' });
});

test('stops at the first success', async () => {
  const result = await run(vi.fn().mockRejectedValueOnce(new Error()).mockResolvedValue(marked));
  expect(result.blob).toBe(marked);
  expect(result).toMatchObject({ attempts: 2, failure: null });
});

test.each([
  ['cors_error', () => Promise.reject(new DOMException('', 'SecurityError'))],
  ['canvas_error', () => Promise.reject(new DOMException('', 'InvalidStateError'))],
  ['unknown_error', () => Promise.reject(new TypeError())],
  ['image_load_failed', () => loadWithin(10_000, Promise.reject(new Error()))],
  ['image_load_timeout', () => loadWithin(10_000, new Promise(() => undefined))],
])('names the reason %s', async (reason, stamp) => {
  expect((await run(stamp)).failure).toBe(reason);
});

test('a mark counts only if it can be seen on a picture', () => {
  const pixels = (level, alpha = 255) => Uint8ClampedArray.of(level, level, level, alpha);
  expect(isMarked(pixels(250), pixels(190))).toBe(true);
  expect(isMarked(pixels(0), pixels(70))).toBe(true);
  expect(isMarked(pixels(250), pixels(249))).toBe(false);
  expect(isMarked(pixels(0, 0), pixels(255, 76))).toBe(false);
});

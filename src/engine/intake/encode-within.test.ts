import { expect, test } from 'vitest';
import { encodeWithin } from './encode-within.ts';

/** Writes 100 bytes at full quality, and like a browser gives a PNG for a type it doesn't know. */
function encoderOf(...types) {
  return async ({ type, quality }) =>
    new Blob([new Uint8Array(Math.round(quality * 100))], {
      type: types.includes(type) ? type : 'image/png',
    });
}

test.each([
  [100, 92],
  [75, 72],
  [50, 50],
])('within %i bytes, quality is lowered to %i', async (maxBytes, size) => {
  expect(await encodeWithin(encoderOf('image/webp'), maxBytes)).toMatchObject({ size, type: 'image/webp' });
});

test('quality never goes below a half', async () => {
  expect(await encodeWithin(encoderOf('image/webp', 'image/jpeg'), 49)).toBeUndefined();
});

test("a browser that can't write WebP writes JPEG", async () => {
  expect(await encodeWithin(encoderOf('image/jpeg'), 85)).toMatchObject({ size: 82, type: 'image/jpeg' });
});

test('a browser that can write neither is reported', async () => {
  await expect(encodeWithin(encoderOf(), 100)).rejects.toMatchObject({ code: 'cannot-process' });
});

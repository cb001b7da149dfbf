import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { inspectPhoto } from './inspect-photo.ts';
import { IntakeError } from './intake-error.ts';

const MEGABYTE = 1024 * 1024;
const picture = () => sharp({ create: { width: 40, height: 60, channels: 3, background: 'teal' } });

const FILES = {
  jpeg: await picture().withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  png: await picture().withMetadata({ orientation: 6 }).png().toBuffer(),
  webp: await picture().withMetadata({ orientation: 6 }).webp().toBuffer(),
  heic: readFileSync(new URL('../../../tests/fixtures/quarters.heic', import.meta.url)),
};

const inspect = (...parts) => inspectPhoto(new Blob(parts, { type: 'text/plain' }), false);
const verdict = (inspection) =>
  inspection.then(
    () => 'accepted',
    (error) => (error instanceof IntakeError ? error.code : error),
  );

describe('what a file is', () => {
  test.each(['jpeg', 'png', 'webp'])(
    '%s gives its size and orientation, and leaves its EXIF behind',
    async (format) => {
      const photo = await inspect(FILES[format]);
      expect(photo).toMatchObject({ format, width: 40, height: 60, orientation: 6 });
      expect((await sharp(Buffer.concat(photo.parts)).metadata()).orientation).toBeUndefined();
    },
  );

  test.each([
    ['lossy WebP', picture().webp()],
    ['lossless WebP', picture().webp({ lossless: true })],
    ['progressive JPEG', picture().jpeg({ progressive: true })],
  ])('%s gives its size', async (_, image) => {
    expect(await inspect(await image.toBuffer())).toMatchObject({ width: 40, height: 60, orientation: 1 });
  });

  test('HEIC gives its size as stored', async () => {
    expect(await inspect(FILES.heic)).toMatchObject({ format: 'heic', width: 300, height: 200 });
  });

  test.each(['gif', 'tiff', 'avif'])('%s is a picture of another format', async (format) => {
    expect(await verdict(inspect(await picture().toFormat(format).toBuffer()))).toBe('other-format');
  });

  test.each([
    ['', 'empty'],
    ['Guest list', 'not-an-image'],
    ['%PDF-1.7', 'not-an-image'],
    ['\0\0\0\x18ftypmp42\0\0\0\0isom', 'not-an-image'],
    ['<?xml version="1.0"?>\n<svg/>', 'other-format'],
  ])('%j is %s', async (text, code) => {
    expect(await verdict(inspect(text))).toBe(code);
  });
});

describe.each(Object.entries(FILES))('the wholeness of a %s', (_, file) => {
  test('cut off anywhere, it is truncated', async () => {
    for (let length = 16; length < file.length; length += 1) {
      expect(await verdict(inspect(file.subarray(0, length))), `at ${length}`).toBe('truncated');
    }
  });

  test('data after the picture, as in a motion photo, does no harm', async () => {
    expect(await verdict(inspect(file, '\0\0\0\x18ftypmp42', Buffer.alloc(999, 0xff)))).toBe('accepted');
  });

  test('with any byte changed, it is accepted or refused with a message', async () => {
    const mutation = fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), async (at, byte) => {
      expect(await verdict(inspect(Buffer.from(file).fill(byte, at, at + 1)))).toBeTypeOf('string');
    });
    await fc.assert(mutation, { seed: 1, numRuns: 300 });
  });
});

test('a JPEG whose download stopped, leaving zeroes, is truncated', async () => {
  expect(await verdict(inspect(FILES.jpeg.subarray(0, -8), Buffer.alloc(4096)))).toBe('truncated');
});

test("a thumbnail's end marker does not pass for the photo's", async () => {
  const thumbnail = Buffer.from([0xff, 0xe2, 0, 6, 0xff, 0xd8, 0xff, 0xd9]);
  expect(await verdict(inspect(FILES.jpeg.subarray(0, 2), thumbnail, FILES.jpeg.subarray(2, -8)))).toBe(
    'truncated',
  );
});

describe('limits', () => {
  const padded = (bytes) => new Blob([FILES.jpeg, Buffer.alloc(bytes - FILES.jpeg.length)]);

  test.each([
    [10 * MEGABYTE, false, 'accepted'],
    [10 * MEGABYTE + 1, false, 'too-large'],
    [50 * MEGABYTE, true, 'accepted'],
    [50 * MEGABYTE + 1, false, 'too-large-to-shrink'],
    [50 * MEGABYTE + 1, true, 'too-large-to-shrink'],
  ])('%i bytes, shrink %s: %s', async (bytes, shrink, code) => {
    expect(await verdict(inspectPhoto(padded(bytes), shrink))).toBe(code);
  });

  test.each([
    [10_000, 'accepted'],
    [10_001, 'too-many-pixels'],
  ])('a header that says %i × 10,000 is %s', async (width, code) => {
    const png = Buffer.from(FILES.png);
    png.writeUInt32BE(width, 16);
    png.writeUInt32BE(10_000, 20);
    expect(await verdict(inspect(png))).toBe(code);
  });
});

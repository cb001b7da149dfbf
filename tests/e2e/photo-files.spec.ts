import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { button, choosePhoto, consent, problem } from '../../scripts/try-on/studio-screens.ts';
import { drawSmall, skipCutout, skipEngine } from './support/spare-engine.ts';
import { jpegFile, ONLINE_ONLY, photos, test } from './support/studio.ts';

// Every file is offered as "photo.jpg", whatever it holds.

const RED = [220, 30, 30];
const GREEN = [30, 180, 30];
const BLUE = [30, 30, 220];
const WHITE = [255, 255, 255];
const QUARTERS = [RED, GREEN, BLUE, WHITE];
const GPS = {
  IFD0: { Make: 'Secret phone' },
  IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' },
};

/** 200 × 300, a colour to each quarter, in reading order. */
function quarters() {
  const pixels = Buffer.from(QUARTERS.flat());
  return sharp(pixels, { raw: { width: 2, height: 2, channels: 3 } }).resize(200, 300, {
    fit: 'fill',
    kernel: 'nearest',
  });
}

/** The quarters as a camera stores them, so that this EXIF orientation turns them upright. */
async function turned(orientation: number, format: 'jpeg' | 'png' | 'webp') {
  const inverse = { 6: 8, 8: 6 }[orientation] ?? orientation;
  const tagged = await quarters().withMetadata({ orientation: inverse }).jpeg({ quality: 100 }).toBuffer();
  const stored = await sharp(tagged).autoOrient().png().toBuffer();
  return sharp(stored).withMetadata({ orientation }).toFormat(format).toBuffer();
}

const bytesIn = (dataUrl: string) => Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');

/** Offers a file and returns the preview that the page makes of it. */
async function previewOf(page: Page, file: Buffer, afterChoosing = async () => {}) {
  const picture = page.getByRole('img', { name: 'What you chose' });
  const addresses = () => picture.evaluateAll((images: HTMLImageElement[]) => images.map(({ src }) => src));
  const earlier = await addresses();
  await choosePhoto(page, jpegFile(file));
  await afterChoosing();
  await expect.poll(async () => (await addresses()).some((src) => src && !earlier.includes(src))).toBe(true);
  const dataUrl = await picture.evaluate(async (image: HTMLImageElement) => {
    const reader = new FileReader();
    reader.readAsDataURL(await (await fetch(image.src)).blob());
    return new Promise((resolve) => reader.addEventListener('load', () => resolve(reader.result)));
  });
  return bytesIn(dataUrl);
}

async function expectQuarters(preview: Buffer, colours: number[][], what: string, tolerance = 24) {
  const { data, info } = await sharp(preview).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  expect([info.width, info.height], what).toEqual([200, 300]);
  const seen = [75, 225].flatMap((y) =>
    [50, 150].flatMap((x) => [...data.subarray((y * 200 + x) * 3).subarray(0, 3)]),
  );
  const errors = colours.flat().map((channel, index) => Math.abs(channel - seen[index]));
  expect(Math.max(...errors), `${what}: ${seen}`).toBeLessThan(tolerance);
}

/** Every picture in every database on the device. */
async function storedPictures(page: Page) {
  const pictures = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const found = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      if (database.objectStoreNames.contains('pictures')) {
        found.push(...(await result(database.transaction('pictures').objectStore('pictures').getAll())));
      }
      database.close();
    }
    const asDataUrl = (bytes) =>
      new Promise((resolve) => {
        const reader = new FileReader();
        reader.addEventListener('load', () => resolve(reader.result));
        reader.readAsDataURL(new Blob([bytes]));
      });
    return Promise.all(found.map(({ bytes }) => asDataUrl(bytes)));
  });
  return pictures.map(bytesIn);
}

test.use(ONLINE_ONLY);

test('whatever a file holds, she gets a true preview or the reason why not', async ({ page, context }) => {
  await skipEngine(context);
  await page.goto('/design');

  await test.step('all eight EXIF orientations come out upright', async () => {
    for (let orientation = 1; orientation <= 8; orientation += 1) {
      await expectQuarters(
        await previewOf(page, await turned(orientation, 'jpeg')),
        QUARTERS,
        `JPEG ${orientation}`,
      );
    }
    await expectQuarters(await previewOf(page, await turned(6, 'png')), QUARTERS, 'PNG');
    await expectQuarters(await previewOf(page, await turned(7, 'webp')), QUARTERS, 'WebP');
  });

  // Stored on its side with a rotation box, as an iPhone stores a portrait.
  await test.step('a HEIC photo is converted, upright', async () => {
    const heic = await readFile(new URL('../fixtures/quarters.heic', import.meta.url));
    await expectQuarters(await previewOf(page, heic), QUARTERS, 'HEIC');
  });

  await test.step('unusual pixels keep their colours, and transparency becomes white', async () => {
    const greys = [70, 70, 70];
    const flat = (background) => sharp({ create: { width: 200, height: 300, channels: 4, background } });
    const cases = [
      ['transparent', flat({ r: 0, g: 0, b: 0, alpha: 0 }).png(), Array(4).fill(WHITE)],
      ['greyscale', flat('#464646').toColourspace('b-w').jpeg(), Array(4).fill(greys)],
      ['16-bit', quarters().toColourspace('rgb16').png(), QUARTERS],
      ['progressive', quarters().jpeg({ progressive: true }), QUARTERS],
      ['Display P3', quarters().withIccProfile('p3').jpeg(), QUARTERS],
    ] as const;
    for (const [what, image, colours] of cases)
      await expectQuarters(await previewOf(page, await image.toBuffer()), colours, what);
    // Ink has a smaller range than light.
    await expectQuarters(
      await previewOf(page, await quarters().withIccProfile('cmyk').jpeg().toBuffer()),
      QUARTERS,
      'CMYK',
      90,
    );
  });

  await test.step('a file that is no use is refused with its own cause', async () => {
    const png = await quarters().png().toBuffer();
    const refusals = [
      [await quarters().gif().toBuffer(), 'Please upload a JPG, PNG, or WebP image'],
      [png.subarray(0, png.length - 20), 'cut off partway'],
      [Buffer.from(png).fill(7, png.indexOf('IDAT') + 4, png.length - 16), 'the file is damaged'],
      [Buffer.from('%PDF-1.7'), 'Please select a valid image file'],
    ] as const;
    for (const [file, cause] of refusals) {
      await choosePhoto(page, jpegFile(file));
      await expect(problem(page)).toContainText(cause);
    }
  });

  await test.step('the noisiest photo over 10 MB shrinks to a preview within 1024 px and 500 KB', async () => {
    const raw = { width: 1024, height: 1024, channels: 3 } as const;
    const noise = await sharp(randomBytes(1024 * 1024 * 3), { raw })
      .resize(2048, 2048, { kernel: 'nearest' })
      .png({ compressionLevel: 0 })
      .toBuffer();
    const preview = await previewOf(page, noise, async () => {
      await expect(problem(page)).toContainText('Image must be less than 10MB');
      await button(page, 'Shrink it for me').click();
    });
    expect(preview.length).toBeLessThanOrEqual(500_000);
    expect((await sharp(preview).metadata()).width).toBeLessThanOrEqual(1024);
  });
});

test('a large photo is stored at 4096 and 1024 px, with no GPS position or other metadata @thorough', async ({
  page,
  context,
}) => {
  await Promise.all([skipCutout(context), drawSmall(context)]);
  const { buffer } = await photos.bride();
  const tagged = await sharp(buffer).resize({ height: 4800 }).withExif(GPS).jpeg().toBuffer();
  expect(tagged.includes('Secret phone')).toBe(true);
  await page.goto('/design');
  await choosePhoto(page, jpegFile(tagged));
  await expect(consent(page)).toBeVisible({ timeout: 120_000 });

  const stored = await Promise.all((await storedPictures(page)).map((picture) => sharp(picture).metadata()));
  // The smallest is the thumbnail for lists.
  expect(stored.map(({ height }) => height).sort((a, b) => a - b)).toEqual([540, 1024, 4096]);
  for (const { format, exif, xmp, iptc } of stored)
    expect([format, exif, xmp, iptc]).toEqual(['webp', undefined, undefined, undefined]);
});

import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { type EnginePage, openEnginePage } from '../../scripts/engine-page/engine-page.ts';
import { OPTION_GROUPS } from '../../scripts/engine-page/option-groups.ts';
import { readGown } from '../../src/language/read-gown.ts';

let engine: EnginePage;
test.beforeAll(async () => {
  engine = await openEnginePage();
});
test.afterAll(() => engine.close());

const gownOf = (words) => readGown(words).gown;

/** The share of a picture's pixels that pass a test, and the middle of those. */
async function find(image, passes) {
  const { data, info } = await sharp(image).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  let [count, sumY] = [0, 0];
  for (let pixel = 0; pixel < data.length / 3; pixel++) {
    if (!passes(data[pixel * 3], data[pixel * 3 + 1], data[pixel * 3 + 2])) continue;
    count++;
    sumY += Math.floor(pixel / info.width);
  }
  return { share: count / (data.length / 3), y: sumY / count / info.height };
}

const isRed = (r, g, b) => r > 110 && r > g * 2.6 && r > b * 2.2;
const isNavy = (r, g, b) => b > r + 25 && b > g + 15 && b < 150;
const isGreen = (r, g, b) => g > 170 && r < 90 && b < 110;

test('on a photo, the gown replaces her clothes and her face stays hers', async () => {
  // A green dot on her forehead can reach the picture only if the photo's own pixels do.
  const dot = Buffer.from(
    '<svg width="768" height="1152"><circle cx="384" cy="133" r="5" fill="#20e040"/></svg>',
  );
  const photo = await sharp(await readFile('tests/fixtures/bride.jpg'))
    .composite([{ input: dot }])
    .png()
    .toBuffer();
  expect((await find(photo, isNavy)).share).toBeGreaterThan(0.05);

  const { image } = await engine.draw(photo, gownOf('red satin mermaid, strapless sweetheart'), 'front');

  expect(await sharp(image).metadata()).toMatchObject({ width: 1024, height: 1536 });
  expect((await find(image, isRed)).share).toBeGreaterThan(0.1);
  expect((await find(image, isNavy)).share).toBeLessThan(0.0002);
  const mark = await find(image, isGreen);
  expect(mark.share).toBeGreaterThan(0.00003);
  expect(mark.y).toBeLessThan(0.25);
});

test('the same gown always gives the same picture', async () => {
  const figure = { heightCm: 160, usSize: 18, skinHex: '#6F4631' };
  const [lace, tulle] = ['lace column, long sleeves', 'blush tulle a-line, tea length'].map(gownOf);
  const first = await engine.draw(figure, lace, 'back');
  const other = await engine.draw(figure, tulle, 'back');
  const again = await engine.draw(figure, lace, 'back');
  expect(other.image.equals(first.image)).toBe(false);
  expect(again.image.equals(first.image)).toBe(true);
});

test('every option changes the picture', async () => {
  const figure = { heightCm: 170, usSize: 8, skinHex: '#B27C56' };
  for (const { name, view, gowns } of OPTION_GROUPS) {
    const drawn = new Map();
    for (const [value, gown] of gowns) {
      const picture = (await engine.draw(figure, gown, view, 'preview')).image.toString('base64');
      expect(drawn.get(picture), `${name}: ${value} looks the same as`).toBeUndefined();
      drawn.set(picture, value);
    }
  }
});

import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { type EnginePage, openEnginePage } from '../../scripts/engine-page/engine-page.ts';
import { readGown } from '../../src/language/read-gown.ts';

let engine: EnginePage;
let bride: Buffer;
test.beforeAll(async () => {
  engine = await openEnginePage();
  bride = await readFile('tests/fixtures/bride.jpg');
});
test.afterAll(() => engine.close());

const FIGURE = { heightCm: 168, usSize: 10, skinHex: '#B27C56' };
const MERMAID = 'red satin mermaid, strapless sweetheart, no train';
const gownOf = (words) => readGown(words).gown;

const isRed = (r, g, b) => r > 110 && r > g * 2.6 && r > b * 2.2;
const isNavy = (r, g, b) => b > r + 25 && b > g + 15 && b < 150;
const isLeafy = (r, g, b) => g > r + 5 && g > b + 15;
const isGreen = (r, g, b) => g > r + 30 && g > b + 10;

/** Draws on a photo. `wearer` and `options` are added to the engine's own. */
async function drawOn(photo, words, { view = 'front', wearer = {}, ...options } = {}) {
  const key = createHash('sha256').update(photo).digest('hex');
  const { bytes, ...drawn } = await engine.page.evaluate(
    async ({ key, base64, gown, view, extras, options }) => {
      const blob = await (await fetch(`data:;base64,${base64}`)).blob();
      const wearer = { kind: 'photo', photo: { key, blob }, person: null, ...extras };
      const { blob: picture, photoBox } = await globalThis.engine.drawGown(wearer, gown, view, options);
      const reading = await globalThis.engine.readPhoto(wearer);
      return { bytes: new Uint8Array(await picture.arrayBuffer()), photoBox, ...reading };
    },
    {
      key,
      base64: photo.toString('base64'),
      gown: gownOf(words),
      view,
      extras: wearer,
      options: { size: 'preview', ...options },
    },
  );
  return { image: Buffer.from(bytes), ...drawn };
}

/** The pixels that pass a test: their share of the picture, and their bounds in its fractions. */
async function find(image, passes, above = 1) {
  const { data, info } = await sharp(image).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const [xs, ys] = [[], []];
  for (let pixel = 0; pixel < info.width * Math.floor(info.height * above); pixel++) {
    if (!passes(data[pixel * 3], data[pixel * 3 + 1], data[pixel * 3 + 2])) continue;
    xs.push((pixel % info.width) / info.width);
    ys.push(Math.floor(pixel / info.width) / info.height);
  }
  xs.sort((a, b) => a - b);
  return {
    share: xs.length / (data.length / 3),
    left: xs[0],
    right: xs.at(-1),
    top: ys[0],
    bottom: ys.at(-1),
  };
}

/** The part of a picture that shows `part` of the photo, at one small size. */
async function crop(image, part, photoBox = { left: 0, top: 0, width: 1, height: 1 }) {
  const { width, height } = await sharp(image).metadata();
  const region = {
    left: Math.round((photoBox.left + part.left * photoBox.width) * width),
    top: Math.round((photoBox.top + part.top * photoBox.height) * height),
    width: Math.round(part.width * photoBox.width * width),
    height: Math.round(part.height * photoBox.height * height),
  };
  return sharp(image).extract(region).resize(16, 16, { fit: 'fill' }).removeAlpha().raw().toBuffer();
}

const meanGap = (one, other) =>
  one.reduce((sum, value, index) => sum + Math.abs(value - other[index]), 0) / one.length;
const brightness = (pixels) =>
  pixels.reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index % 3], 0) / 256;

const FACE = { left: 0.452, top: 0.112, width: 0.052, height: 0.05 };

test('her face is the photo’s own after every edit, and her clothes are gone', async () => {
  // No drawn face has these stripes, so they can reach a picture only as the photo's pixels.
  const stripes =
    '<svg width="768" height="1152"><path d="M355 134v12M367 130v12M379 134v12" stroke="#fff" stroke-width="8"/></svg>';
  const photo = await sharp(bride)
    .composite([{ input: Buffer.from(stripes) }])
    .png()
    .toBuffer();
  const face = await crop(photo, FACE);
  expect(meanGap(face, await crop(bride, FACE))).toBeGreaterThan(10);
  expect((await find(photo, isNavy)).share).toBeGreaterThan(0.05);

  for (const words of [
    MERMAID,
    'ivory tulle ball gown, high neck, long veil',
    'red crepe mini with puff sleeves',
  ]) {
    const { image, photoBox } = await drawOn(photo, words, { size: 'full' });
    expect(meanGap(await crop(image, FACE, photoBox), face), words).toBeLessThan(4.5);
    expect((await find(image, isNavy)).share, words).toBeLessThan(0.0002);
  }

  const { image, photoBox } = await drawOn(photo, MERMAID, {
    size: 'hd',
    backdrop: { kind: 'scene', scene: 'garden' },
  });
  expect(await sharp(image).metadata()).toMatchObject({ height: 2048 });
  expect((await find(photo, isLeafy)).share).toBeLessThan(0.001);
  expect((await find(image, isLeafy)).share).toBeGreaterThan(0.03);
  expect(Math.abs(brightness(await crop(image, FACE, photoBox)) - brightness(face))).toBeLessThan(2.5);
});

test('the hem and its width are the design’s, whatever she wore @thorough', async () => {
  const hems = [];
  for (const worn of [
    'navy crepe mini sheath, jewel neck',
    'navy crepe floor-length a-line, jewel neck, no train',
  ]) {
    const photo = (await engine.draw(FIGURE, gownOf(worn), 'front')).image;
    const { image, photoBox, guides } = await drawOn(photo, 'red mikado knee-length a-line');
    const stature = (guides.floor - guides.shoulders.y) * photoBox.height;
    const floor = photoBox.top + guides.floor * photoBox.height;
    // Her shoes are dyed to match.
    const red = await find(image, isRed, floor - 0.12 * stature);
    hems.push({ height: (floor - red.bottom) / stature, width: (red.right - red.left) / stature });
    expect((await find(image, isNavy)).share, worn).toBeLessThan(0.0002);
  }
  expect(hems[0].height).toBeCloseTo(0.33, 1);
  expect(Math.abs(hems[0].height - hems[1].height)).toBeLessThan(0.01);
  expect(hems[0].width / hems[1].width).toBeCloseTo(1, 0.7);
});

test('a headscarf that she wears stays, front and back @thorough', async () => {
  const photo = (
    await engine.draw(FIGURE, gownOf('emerald crepe column, long sleeves, with a hijab'), 'front')
  ).image;
  const { image, photoBox, guides } = await drawOn(photo, MERMAID);
  const scarf = await find(image, isGreen);
  const shoulders = photoBox.top + guides.shoulders.y * photoBox.height;
  expect(scarf.top).toBeLessThan(shoulders - 0.12);
  expect(scarf.bottom).toBeGreaterThan(shoulders - 0.01);
  expect(scarf.bottom).toBeLessThan(shoulders + 0.04);
  expect((await find((await drawOn(photo, MERMAID, { view: 'back' })).image, isGreen)).share).toBeGreaterThan(
    0.01,
  );
});

test('her guides widen the gown, and her brush takes a patch out of the room @thorough', async () => {
  const patch = '<svg width="768" height="1152"><circle cx="200" cy="400" r="14" fill="#20c040"/></svg>';
  const photo = await sharp(bride)
    .composite([{ input: Buffer.from(patch) }])
    .png()
    .toBuffer();
  const before = await drawOn(photo, MERMAID);
  const wider = ({ y, left, right }) => ({ y, left: left - 0.03, right: right + 0.03 });
  const fit = {
    waist: wider(before.guides.waist),
    hips: wider(before.guides.hips),
    strokes: [{ radius: 0.02, points: [{ x: 200 / 768, y: 400 / 1152 }] }],
  };

  const after = await drawOn(photo, MERMAID, { wearer: { fit } });

  const area = async ({ image, photoBox }) => (await find(image, isRed)).share / photoBox.height ** 2;
  expect(await area(after)).toBeGreaterThan((await area(before)) * 1.08);
  expect((await find(before.image, isGreen)).share).toBeGreaterThan(0.0003);
  expect((await find(after.image, isGreen)).share).toBe(0);
});

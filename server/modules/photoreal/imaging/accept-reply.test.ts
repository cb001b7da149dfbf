import { readFile } from 'node:fs/promises';
import sharp, { type Sharp } from 'sharp';
import { expect, test } from 'vitest';
import { acceptReply } from './accept-reply.ts';
import { padToFrame, placeInFrame, shrinkReference } from './framing.ts';

const FRAME = { ratio: '2:3', width: 512, height: 768 };
const picture = await sharp(await readFile('tests/fixtures/bride.jpg'))
  .resize(FRAME)
  .png()
  .toBuffer();
const FACE = { left: 217 / 512, top: 74 / 768, width: 54 / 512, height: 69 / 768 };
const CHEEK = { left: 226, top: 108, width: 8, height: 8 };
const NOSE = { left: 239, top: 108, width: 8, height: 8 };

async function requestFor(guide: Buffer, isFaceCovered = false) {
  const { frame, window } = await placeInFrame(guide, [FRAME, { ratio: '3:2', width: 768, height: 512 }]);
  const images = [await padToFrame(guide, frame)];
  return { prompt: '', images, frame, guide: { picture: guide, window, isFaceCovered } };
}
const request = await requestFor(picture);

const bytes = (image: Sharp) => image.jpeg({ quality: 95 }).toBuffer();
const patch = ({ left, top, width, height }, background: string) => ({
  input: { create: { width, height, channels: 3 as const, background } },
  left,
  top,
});

async function expectSameColour(one: Buffer, region, other: Buffer, otherRegion) {
  const colourAt = (image, at) => sharp(image).extract(at).resize(1, 1).removeAlpha().raw().toBuffer();
  const [found, wanted] = await Promise.all([colourAt(one, region), colourAt(other, otherRegion)]);
  expect(Math.max(...[0, 1, 2].map((channel) => Math.abs(found[channel] - wanted[channel])))).toBeLessThan(5);
}

test('an input that comes back resized and compressed is no edit, but a narrow belt is one', async () => {
  const copy = await sharp(picture).resize(848, 1264, { fit: 'fill' }).jpeg({ quality: 60 }).toBuffer();
  await expect(acceptReply(copy, request, null)).rejects.toMatchObject({ kind: 'unchanged' });

  const belt = patch({ left: 202, top: 292, width: 90, height: 4 }, '#7a6a30');
  expect(await acceptReply(await bytes(sharp(picture).composite([belt])), request, null)).toMatchObject({
    face: 'no-face',
  });
});

test('her own photo coming back is no edit either', async () => {
  const photo = await bytes(sharp(picture).flop().resize(600, 800));
  const withPhoto = { ...request, images: [...request.images, await shrinkReference(photo)] };
  const reply = await bytes(sharp(photo).resize(FRAME));
  await expect(acceptReply(reply, withPhoto, null)).rejects.toMatchObject({ kind: 'unchanged' });
});

test('a drawing in SVG is not opened', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="768"><circle r="99"/></svg>';
  await expect(acceptReply(Buffer.from(svg), request, null)).rejects.toMatchObject({ kind: 'unusable' });
});

test('padding is cropped off again, and leaves her where she was', async () => {
  const narrow = await bytes(sharp(picture).extract({ left: 100, top: 0, width: 300, height: 768 }));
  const padded = await requestFor(narrow);
  const reply = await bytes(sharp(padded.images[0].bytes).composite([patch({ ...CHEEK, top: 500 }, 'red')]));

  const finished = await acceptReply(reply, padded, null);
  expect(finished).toMatchObject({ width: 300, height: 768 });
  const shoulder = { left: 68, top: 200, width: 8, height: 8 };
  await expectSameColour(finished.bytes, shoulder, narrow, shoulder);
});

test('her face and skin tone come back on a reply that moved, zoomed, lightened and marked them', async () => {
  const marked = await bytes(sharp(picture).composite([patch(NOSE, '#d08080')]));
  const reply = await bytes(
    sharp(marked).resize(576, 864).extract({ left: 10, top: 30, width: 512, height: 768 }).linear(1.2, 0),
  );
  const moved = ({ left, top }) => ({
    left: Math.round(left * 1.125 - 10),
    top: Math.round(top * 1.125 - 30),
    width: 9,
    height: 9,
  });

  const finished = await acceptReply(reply, request, FACE);
  expect(finished.face).toBe('restored');
  for (const part of [CHEEK, NOSE]) await expectSameColour(finished.bytes, moved(part), picture, part);
  const wall = { left: 140, top: 80, width: 8, height: 8 };
  await expectSameColour(finished.bytes, wall, reply, wall);
});

test.each([
  ['misaligned', 'her head is turned away', 'tests/fixtures/bride-from-behind.jpg', FACE, false],
  ['veiled', 'a veil covers it', picture, FACE, true],
  ['no-face', 'its box is outside the picture', picture, { ...FACE, left: 7 }, false],
  ['no-face', 'its box is a speck', picture, { ...FACE, height: 1e-6 }, false],
])('the face is %s, and left alone, where %s', async (face, _why, source, box, isCovered) => {
  const reply = await bytes(sharp(source).resize(FRAME).linear(1.2, 0));
  const finished = await acceptReply(
    reply,
    { ...request, guide: { ...request.guide, isFaceCovered: isCovered } },
    box,
  );
  expect(finished.face).toBe(face);
  await expectSameColour(finished.bytes, CHEEK, reply, CHEEK);
});

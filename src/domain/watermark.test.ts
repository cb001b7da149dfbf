import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { drawWatermark } from './watermark.ts';

const size = { width: 1000, height: 1500 };

test('the prominent mark is central and 48% of the height, and the subtle one is at the foot and 40%', () => {
  expect(drawWatermark('prominent', size).area).toEqual({ left: 140, top: 390, width: 720, height: 720 });
  const { top, width, height } = drawWatermark('subtle', size).area;
  expect(width).toBe(600);
  expect(top).toBeGreaterThan(1400);
  expect(top + height).toBeLessThan(1500);
});

describe.each(['prominent', 'subtle'])('the %s mark', (style) => {
  test.each(['#fffff0', '#808080', '#000000'])('shows on %s', async (background) => {
    const { svg, area } = drawWatermark(style, size);
    const marked = await sharp({ create: { ...area, channels: 3, background } })
      .composite([{ input: Buffer.from(svg) }])
      .png()
      .toBuffer();
    const { min, max } = (await sharp(marked).stats()).channels[1];
    expect(max - min).toBeGreaterThan(55);
    if (style === 'prominent') expect(max - min).toBeLessThanOrEqual(0.3 * 255);
  });
});

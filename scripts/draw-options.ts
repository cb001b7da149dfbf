// Redraws the picture of every option, and the contact sheet in the docs: npx tsx scripts/draw-options.ts [DIR]
// With DIR, the full-size sheets of each group, front and back, are written there too.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { VIEWS } from '../src/domain/picture.ts';
import { contactSheet } from './engine-page/contact-sheet.ts';
import { openEnginePage } from './engine-page/engine-page.ts';
import { type Crop, OPTION_GROUPS } from './engine-page/option-groups.ts';
import { ROOT } from './lib/paths.ts';

const THUMBNAIL = 240;
const FIGURE = { heightCm: 170, usSize: 8, skinHex: '#B27C56' };

async function thumbnail(image: Buffer, { top, side }: Crop): Promise<Buffer> {
  const { width, height } = await sharp(image).metadata();
  const pixels = Math.round(side * height);
  const margin = Math.max(Math.ceil((pixels - width) / 2), 0);
  const widened = await sharp(image)
    .extend({ left: margin, right: margin, extendWith: 'copy' })
    .png({ compressionLevel: 0 })
    .toBuffer();
  const square = {
    left: Math.floor((width + margin * 2 - pixels) / 2),
    top: Math.round(top * height),
    width: pixels,
    height: pixels,
  };
  return sharp(widened).extract(square).resize(THUMBNAIL).toBuffer();
}

const [sheetDir] = process.argv.slice(2);
const optionDir = join(ROOT, 'public/images/options');
await mkdir(optionDir, { recursive: true });
if (sheetDir) await mkdir(sheetDir, { recursive: true });

const engine = await openEnginePage();
try {
  const thumbnails = [];
  for (const { name, view, crop, gowns } of OPTION_GROUPS) {
    const tiles = [];
    for (const [value, gown] of gowns) {
      for (const side of sheetDir ? VIEWS : [view]) {
        const { image } = await engine.draw(FIGURE, gown, side);
        tiles.push({ image, label: value });
        if (side !== view) continue;
        const small = await thumbnail(image, crop);
        thumbnails.push({ image: small, label: `${name}: ${value}` });
        await sharp(small)
          .webp({ quality: 80 })
          .toFile(join(optionDir, `${name}-${value}.webp`));
      }
    }
    if (sheetDir)
      await (await contactSheet(tiles, 8, 512, 768)).toFile(join(sheetDir, `${name}-${gowns[0]?.[0]}.jpg`));
    console.log(name);
  }
  await (await contactSheet(thumbnails, 10, 150, 150))
    .webp({ quality: 78 })
    .toFile(join(ROOT, 'docs/images/options.webp'));
} finally {
  await engine.close();
}

// Redraws the studio's, the docs' and the tests' pictures: npx tsx scripts/draw-pictures.ts
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import type { Figure } from '../src/domain/figure.ts';
import type { View } from '../src/domain/picture.ts';
import { readGown } from '../src/language/read-gown.ts';
import { openEnginePage } from './engine-page/engine-page.ts';
import { ROOT } from './lib/paths.ts';

interface Look {
  words: string;
  figure: Figure;
}

const BALL_GOWN: Look = {
  words: 'ivory satin ball gown, sweetheart neckline, chapel train',
  figure: { heightCm: 172, usSize: 6, skinHex: '#B27C56' },
};
const LACE: Look = {
  words: 'ivory lace mermaid, long sleeves, bateau neckline, v back, chapel train',
  figure: { heightCm: 170, usSize: 12, skinHex: '#6F4631' },
};
const EVENING: Look = {
  words: 'emerald satin trumpet evening gown, off the shoulder, sweep train',
  figure: { heightCm: 172, usSize: 8, skinHex: '#E3BA9E' },
};
const COCKTAIL: Look = {
  words: 'blush tulle a-line cocktail dress, tea length, v neck',
  figure: { heightCm: 166, usSize: 10, skinHex: '#925F41' },
};
const PLAIN_DRESS: Look = {
  words: 'navy crepe sheath, knee length, scoop neck',
  figure: { heightCm: 168, usSize: 8, skinHex: '#C5966E' },
};

/** Each file is its views side by side, each this wide. */
const PICTURES: { file: string; width: number; views: [Look, View][] }[] = [
  { file: 'public/images/hero.webp', width: 880, views: [[BALL_GOWN, 'front']] },
  { file: 'public/images/hero-back.webp', width: 640, views: [[BALL_GOWN, 'back']] },
  { file: 'public/images/category-wedding.webp', width: 640, views: [[LACE, 'front']] },
  { file: 'public/images/category-evening.webp', width: 640, views: [[EVENING, 'front']] },
  { file: 'public/images/category-cocktail.webp', width: 640, views: [[COCKTAIL, 'front']] },
  { file: 'tests/fixtures/bride.jpg', width: 768, views: [[PLAIN_DRESS, 'front']] },
  { file: 'tests/fixtures/bride-from-behind.jpg', width: 768, views: [[BALL_GOWN, 'back']] },
  {
    file: 'docs/images/gowns.webp',
    width: 340,
    views: [
      [BALL_GOWN, 'front'],
      [BALL_GOWN, 'back'],
      [LACE, 'front'],
      [EVENING, 'front'],
      [COCKTAIL, 'front'],
    ],
  },
];

const engine = await openEnginePage();
try {
  for (const { file, width, views } of PICTURES) {
    const tiles = [];
    for (const [{ words, figure }, view] of views) {
      const { image } = await engine.draw(figure, readGown(words).gown, view);
      tiles.push({
        input: await sharp(image).resize(width).png().toBuffer(),
        left: tiles.length * width,
        top: 0,
      });
    }
    const path = join(ROOT, file);
    await mkdir(dirname(path), { recursive: true });
    await sharp({
      create: { width: width * tiles.length, height: width * 1.5, channels: 3, background: '#fff' },
    })
      .composite(tiles)
      .webp({ quality: 86, force: false })
      .jpeg({ quality: 88, force: false })
      .toFile(path);
    console.log(file);
  }
} finally {
  await engine.close();
}

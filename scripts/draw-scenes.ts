// Redraws the backgrounds: npx tsx scripts/draw-scenes.ts [--width PIXELS] [--out DIR] [SCENE …]
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import sharp from 'sharp';
import { z } from 'zod';
import { SCENES } from '../src/domain/backdrop.ts';
import { SCENE_AREA } from '../src/engine/scenes/stage.ts';
import { drawScene } from './draw-scenes/draw-scene.ts';
import { ROOT } from './lib/paths.ts';

/** In metres: about what a picture of her shows. */
const THUMBNAIL_AREA = { left: -0.96, top: 2.15, width: 1.92, height: 2.4 };
const THUMBNAIL_WIDTH = 240;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    width: { type: 'string', default: '1200' },
    out: { type: 'string', default: join(ROOT, 'src/engine/scenes/pictures') },
  },
});
const scenes = positionals.length > 0 ? z.array(z.enum(SCENES)).parse(positionals) : SCENES;
const width = z.coerce.number().int().min(THUMBNAIL_WIDTH).parse(values.width);

const pixels = (metres: number): number => Math.round((metres / SCENE_AREA.width) * width);
const size = { width, height: pixels(SCENE_AREA.height) };
const crop = {
  left: pixels(THUMBNAIL_AREA.left - SCENE_AREA.left),
  top: pixels(SCENE_AREA.bottom + SCENE_AREA.height - THUMBNAIL_AREA.top),
  width: pixels(THUMBNAIL_AREA.width),
  height: pixels(THUMBNAIL_AREA.height),
};

await mkdir(values.out, { recursive: true });
for (const scene of scenes) {
  const picture = sharp(drawScene(scene, size), { raw: { ...size, channels: 3 } });
  const file = await picture
    .clone()
    .webp({ quality: 92, effort: 6, smartSubsample: true })
    .toFile(join(values.out, `${scene}.webp`));
  await picture
    .extract(crop)
    .resize(THUMBNAIL_WIDTH)
    .webp({ quality: 84 })
    .toFile(join(values.out, `${scene}-thumbnail.webp`));
  console.log(`${scene}: ${Math.round(file.size / 1000)} KB`);
}

import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { SCENES } from '../../domain/backdrop.ts';
import { SCENE_PICTURES } from './pictures.ts';
import { SCENE_AREA } from './stage.ts';

const fileAt = (url) => readFile(new URL(`../../..${url}`, import.meta.url));

/** The mean grey, out of 255, of a part of the scene given in metres. */
async function greyOf(file, left, top, width, height) {
  const pixels = (metres) => Math.round((metres / SCENE_AREA.width) * 1200);
  const part = {
    left: pixels(left - SCENE_AREA.left),
    top: pixels(SCENE_AREA.bottom + SCENE_AREA.height - top),
    width: pixels(width),
    height: pixels(height),
  };
  const greys = await sharp(file).extract(part).greyscale().raw().toBuffer();
  return greys.reduce((sum, grey) => sum + grey, 0) / greys.length;
}

describe.each(SCENES)('the %s scene', (scene) => {
  const { url, thumbnailUrl } = SCENE_PICTURES[scene];

  it('has the shape of the stage, and is small enough to keep offline', async () => {
    const file = await fileAt(url);
    expect(await sharp(file).metadata()).toMatchObject({
      width: 1200,
      height: Math.round((1200 * SCENE_AREA.height) / SCENE_AREA.width),
    });
    expect(file.length).toBeLessThan(95_000);
    expect(await sharp(await fileAt(thumbnailUrl)).metadata()).toMatchObject({ width: 240, height: 300 });
  });

  it('hides neither black hair nor an ivory skirt', async () => {
    const file = await fileAt(url);
    expect(await greyOf(file, -0.2, 1.8, 0.4, 0.4)).toBeGreaterThan(70);
    expect(await greyOf(file, -0.6, 1, 1.2, 1)).toBeLessThan(190);
  });
});

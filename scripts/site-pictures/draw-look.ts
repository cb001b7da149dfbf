import sharp from 'sharp';
import type { Look } from '../../src/content/gallery.ts';
import { GOWNS } from '../../src/content/gallery-gowns.ts';
import { picturePath, viewsOf, widthsOf } from '../../src/content/gallery-pictures.ts';
import type { EnginePage } from '../engine-page/engine-page.ts';
import { modelFor, studioFor } from './casting.ts';
import { publish } from './files.ts';

export async function drawLook(engine: EnginePage, { id, scene }: Look): Promise<void> {
  for (const view of viewsOf(id)) {
    const onForm = view === 'front' || view === 'back';
    const side = view.endsWith('back') ? 'back' : 'front';
    const backdrop = { kind: 'scene', scene: onForm ? studioFor(id) : scene } as const;
    const { image } = await engine.draw(modelFor(id), GOWNS[id], side, 'full', { backdrop, onForm });
    for (const width of widthsOf(view)) {
      await publish(
        picturePath(id, view, width),
        await sharp(image).resize(width).webp({ quality: 80 }).toBuffer(),
      );
    }
  }
}

import sharp from 'sharp';
import { STEP_PICTURE_WIDTH, STEPS, stepPicturePath } from '../../src/content/home-steps.ts';
import type { Figure } from '../../src/domain/figure.ts';
import type { Gown } from '../../src/domain/gown/gown.ts';
import { readGown } from '../../src/language/read-gown.ts';
import type { EnginePage } from '../engine-page/engine-page.ts';
import { publish } from './files.ts';

const FIGURE: Figure = { heightCm: 170, usSize: 12, skinHex: '#B27C56' };

/** One fitting, from her own dress to the finished gown. */
export async function drawSteps(engine: EnginePage): Promise<void> {
  let gown: Gown | undefined;
  for (const [index, { words, isEdit, scene }] of STEPS.entries()) {
    gown = readGown(words, isEdit ? { gown } : {}).gown;
    const { image } = await engine.draw(FIGURE, gown, 'front', 'full', {
      backdrop: { kind: 'scene', scene },
    });
    await publish(
      stepPicturePath(index),
      await sharp(image).resize(STEP_PICTURE_WIDTH).webp({ quality: 80 }).toBuffer(),
    );
  }
}

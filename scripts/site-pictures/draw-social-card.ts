import sharp from 'sharp';
import type { LookId } from '../../src/content/gallery.ts';
import { modelFile, publish } from './files.ts';

const CARD = { width: 1200, height: 630 };
const PANELS: readonly LookId[] = ['modern-romance', 'classic-elegance', 'gala-night'];

/** Three gowns and no words, since the house's name is a setting. */
export async function drawSocialCard(): Promise<void> {
  const width = CARD.width / PANELS.length;
  const panels = await Promise.all(
    PANELS.map(async (id, index) => ({
      input: await sharp(modelFile(id)).resize(width, CARD.height).png().toBuffer(),
      left: index * width,
      top: 0,
    })),
  );
  const card = sharp({ create: { ...CARD, channels: 3, background: '#faf6ef' } }).composite(panels);
  await publish('/og-image.jpg', await card.jpeg({ quality: 84, mozjpeg: true }).toBuffer());
}

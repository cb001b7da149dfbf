import sharp from 'sharp';
import { startDesign } from '../../src/domain/documents/design.ts';
import { DEFAULT_FIGURE } from '../../src/domain/figure.ts';
import { defaultGown } from '../../src/domain/gown/default-gown.ts';

const GOWN = defaultGown('wedding');

export function sampleVersion(prompt = 'ivory satin ball gown') {
  return { gown: structuredClone(GOWN), prompt, unknownWords: [], front: null, back: null };
}

export function sampleDesign(prompt?: string) {
  return startDesign({
    ...sampleVersion(prompt),
    method: 'prompt',
    wearer: { kind: 'figure', figure: DEFAULT_FIGURE },
  });
}

/** A picture of noise, different each time. */
export function samplePicture(width = 60, height = 90) {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 };
  return sharp({ create: { width, height, channels: 3, background: 'white', noise } });
}

export async function samplePictureFile() {
  const blob = new Blob([await samplePicture().webp().toBuffer()], { type: 'image/webp' });
  return { blob, width: 60, height: 90 };
}

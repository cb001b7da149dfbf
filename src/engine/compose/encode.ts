import type { Picture } from '../types.ts';

const MAX_BYTES = 800 * 1024;
const QUALITIES = [0.92, 0.82, 0.72, 0.62, 0.5];

async function encodeAt(canvas: OffscreenCanvas, quality: number): Promise<Blob> {
  const blob = await canvas.convertToBlob({ type: 'image/webp', quality });
  // Safari can't write WebP, and hands back a PNG without saying so.
  return blob.type === 'image/webp' ? blob : canvas.convertToBlob({ type: 'image/jpeg', quality });
}

export async function encodePicture(canvas: OffscreenCanvas, maxBytes = MAX_BYTES): Promise<Picture> {
  let blob = await encodeAt(canvas, QUALITIES[0]);
  for (const quality of QUALITIES.slice(1)) {
    if (blob.size > maxBytes) blob = await encodeAt(canvas, quality);
  }
  return { blob, width: canvas.width, height: canvas.height };
}

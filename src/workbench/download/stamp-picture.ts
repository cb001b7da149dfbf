import type { WatermarkStyle } from '../../domain/watermark.ts';
import { loadWatermark, type Watermark } from './watermark.ts';
import { loadWithin, WatermarkError } from './watermark-error.ts';

const LOAD_TIMEOUT_MS = 10_000;
const JPEG_QUALITY = 0.95;

/** A change of fewer levels than this could be the noise that privacy settings add to a canvas. */
const VISIBLE_CHANGE = 8;
const MIN_MARKED_SHARE = 0.002;

/** One attempt at a watermarked JPEG. */
export async function stampPicture(picture: Blob, style: WatermarkStyle): Promise<Blob> {
  const context = await openOnCanvas(picture);
  try {
    const watermark = await loadWatermark(style, context.canvas);
    const before = readArea(context, watermark);
    watermark.stamp(context);
    if (!isMarked(before, readArea(context, watermark)))
      throw new WatermarkError('render_verification_failed');
    return await encode(context);
  } finally {
    // Safari allows a page only so much canvas, and is slow to take it back.
    context.canvas.width = 0;
  }
}

/** For a picture that bears its watermark already. */
export async function toJpeg(picture: Blob): Promise<Blob> {
  if (picture.type === 'image/jpeg') return picture;
  const context = await openOnCanvas(picture);
  return encode(context).finally(() => {
    context.canvas.width = 0;
  });
}

async function encode({ canvas }: CanvasRenderingContext2D): Promise<Blob> {
  const jpeg = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY),
  );
  if (jpeg?.type !== 'image/jpeg') throw new WatermarkError('canvas_error');
  return jpeg;
}

/** Short of memory, a canvas draws nothing and reports no error. So both picture and mark must be seen in it. */
export function isMarked(before: Uint8ClampedArray, after: Uint8ClampedArray): boolean {
  let painted = 0;
  let marked = 0;
  for (let at = 0; at < before.length; at += 4) {
    if (before[at + 3] !== 0) painted += 1;
    if (Math.abs((before[at + 1] ?? 0) - (after[at + 1] ?? 0)) >= VISIBLE_CHANGE) marked += 1;
  }
  return painted > 0 && marked > MIN_MARKED_SHARE * painted;
}

async function openOnCanvas(picture: Blob): Promise<CanvasRenderingContext2D> {
  const bitmap = await loadWithin(LOAD_TIMEOUT_MS, createImageBitmap(picture));
  try {
    if (bitmap.width === 0 || bitmap.height === 0) throw new WatermarkError('image_load_failed');
    const canvas = Object.assign(document.createElement('canvas'), {
      width: bitmap.width,
      height: bitmap.height,
    });
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new WatermarkError('canvas_unsupported');
    context.drawImage(bitmap, 0, 0);
    return context;
  } finally {
    bitmap.close();
  }
}

function readArea(context: CanvasRenderingContext2D, { area }: Watermark): Uint8ClampedArray {
  return context.getImageData(area.left, area.top, area.width, area.height).data;
}

/** RGBA bytes, rows from the top, colour not multiplied by alpha. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export type Pen = OffscreenCanvasRenderingContext2D;

export function createPen(width: number, height: number): Pen {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error(`No ${width}×${height} canvas could be made`);
  pen.imageSmoothingQuality = 'high';
  return pen;
}

export function readPixels(pen: Pen): Pixels {
  const { width, height, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  return { width, height, data };
}

export async function decodePixels(blob: Blob, side: number): Promise<Pixels> {
  const bitmap = await createImageBitmap(blob);
  const pen = createPen(side, side);
  pen.drawImage(bitmap, 0, 0, side, side);
  bitmap.close();
  return readPixels(pen);
}

import { createPen, type Pixels, readPixels } from '../raster/pixels.ts';

export function pixelsOf(bitmap: ImageBitmap): Pixels {
  const pen = createPen(bitmap.width, bitmap.height);
  pen.drawImage(bitmap, 0, 0);
  return readPixels(pen);
}

export async function decodeWhole(photo: Blob): Promise<Pixels> {
  const bitmap = await createImageBitmap(photo);
  try {
    return pixelsOf(bitmap);
  } finally {
    bitmap.close();
  }
}

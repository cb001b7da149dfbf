import sharp from 'sharp';
import { MAX_PICTURE_SIDE } from '../../../src/domain/documents/stored-picture.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { type Format, formatOf, isBare } from './bare-picture.ts';

// No picture is read twice, so libvips's cache would only hold memory.
sharp.cache(false);

export interface CleanPicture {
  bytes: Buffer;
  format: Format;
  width: number;
  height: number;
}

/** Checks that the bytes decode. A bare picture is kept as it came; any other is rewritten upright as bare WebP. */
export async function cleanPicture(bytes: Buffer): Promise<CleanPicture> {
  const format = formatOf(bytes);
  if (!format) throw new HttpError('unsupported-type', 'The file is not a JPEG, PNG or WebP picture.');

  const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata().catch(refuseDamaged);
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    const message = `The picture is ${width} × ${height} pixels, and the limit is ${MAX_PICTURE_SIDE} a side.`;
    throw new HttpError('too-large', message);
  }

  if (isBare(bytes, format)) {
    // Reads every pixel while holding few.
    await sharp(bytes).resize(8, 8, { fit: 'fill' }).raw().toBuffer().catch(refuseDamaged);
    return { bytes, format, width, height };
  }
  const rewritten = sharp(bytes).autoOrient().webp({ quality: 92, effort: 2 });
  const { data, info } = await rewritten.toBuffer({ resolveWithObject: true }).catch(refuseDamaged);
  return { bytes: data, format: 'webp', width: info.width, height: info.height };
}

function refuseDamaged(): never {
  throw new HttpError('invalid-picture', 'The picture is damaged or cut short.');
}

import sharp, { type Sharp } from 'sharp';
import { formatOf } from '../../pictures/bare-picture.ts';
import { ProviderFailure } from '../providers/failure.ts';
import type { ImageRequest, Size } from '../providers/provider.ts';
import { fromRaster, type Raster, toRaster } from './raster.ts';

const MAX_PIXELS = 4096 * 4096;
const MIN_LONG_SIDE = 512;
/** Providers round their edges to a multiple of 16 or 32, which moves the ratio by up to 2%. */
const RATIO_TOLERANCE = 0.03;

/** Pictures are compared at this size, where compression and grain have averaged out. */
const THUMBNAIL = 128;
const CELL = 4;
/** The mean difference in one cell, in levels of 255, that makes an edit. */
const EDITED = 6;
/** The range of levels under which a picture is blank, as filters leave those that they stop. */
const BLANK = 8;

/** The reply's pixels, if it is a picture of the shape asked for and is none of those that were sent. */
export async function checkReply(bytes: Buffer, { frame, images }: ImageRequest): Promise<Raster> {
  const reply = await decode(bytes);
  const { width, height } = reply;
  const isInShape = Math.abs((width * frame.height) / (height * frame.width) - 1) <= RATIO_TOLERANCE;
  if (!isInShape || Math.max(width, height) < MIN_LONG_SIDE) {
    throw new ProviderFailure(
      'unusable',
      `The picture is ${width} × ${height}, for ${frame.width} × ${frame.height}`,
    );
  }

  const small = await toRaster(fromRaster(reply).resize(THUMBNAIL, THUMBNAIL, { fit: 'fill' }));
  if (isBlank(small)) throw new ProviderFailure('unusable', 'The picture is blank');
  for (const [index, image] of images.entries()) {
    if (largestChange(small, await thumbnail(sharp(image.bytes), frame)) < EDITED) {
      throw new ProviderFailure('unchanged', `The picture is input ${index + 1}, unchanged`);
    }
  }
  return reply;
}

async function decode(bytes: Buffer): Promise<Raster> {
  // sharp would also open an SVG, among much else.
  if (!formatOf(bytes)) throw new ProviderFailure('unusable', 'The reply is not a JPEG, PNG or WebP picture');
  return toRaster(sharp(bytes, { limitInputPixels: MAX_PIXELS }).autoOrient()).catch(() => {
    throw new ProviderFailure('unusable', 'The picture is damaged, or too large to open');
  });
}

/** An input as it would come back, cropped to the frame. Shrinking it as it loads would blur it more than the reply. */
async function thumbnail(input: Sharp, { width, height }: Size): Promise<Raster> {
  const framed = await toRaster(input.resize(width, height, { fit: 'cover' }));
  return toRaster(fromRaster(framed).resize(THUMBNAIL, THUMBNAIL, { fit: 'fill' }));
}

function isBlank({ data }: Raster): boolean {
  return data.every((level, index) => Math.abs(level - (data[index % 3] ?? 0)) < BLANK);
}

/** By the cell that changed most, since a new belt is lost in the mean of a whole picture. */
function largestChange(one: Raster, other: Raster): number {
  const across = THUMBNAIL / CELL;
  const sums = new Float64Array(across * across);
  one.data.forEach((level, index) => {
    const pixel = Math.floor(index / 3);
    const cell = Math.floor(pixel / THUMBNAIL / CELL) * across + Math.floor((pixel % THUMBNAIL) / CELL);
    sums[cell] = (sums[cell] ?? 0) + Math.abs(level - (other.data[index] ?? 0));
  });
  return Math.max(...sums) / (CELL * CELL * 3);
}

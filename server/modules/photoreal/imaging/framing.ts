import sharp, { type Region, type Sharp } from 'sharp';
import type { Box } from '../../../../src/domain/picture.ts';
import type { Frame, InputImage, Size } from '../providers/provider.ts';

const REFERENCE_SIDE = 1024;

const open = (picture: Buffer): Sharp => sharp(picture).autoOrient().flatten({ background: 'white' });

async function sizeOf(picture: Buffer): Promise<Size> {
  return (await sharp(picture).metadata()).autoOrient;
}

/** Written afresh, so that no metadata leaves with it. */
async function encode(picture: Sharp): Promise<InputImage> {
  const bytes = await picture.jpeg({ quality: 92, chromaSubsampling: '4:4:4' }).toBuffer();
  return { bytes, type: 'image/jpeg' };
}

function windowIn(frame: Size, picture: Size): Box {
  const widthShare = (picture.width * frame.height) / (picture.height * frame.width);
  const [width, height] = widthShare < 1 ? [widthShare, 1] : [1, 1 / widthShare];
  return { left: (1 - width) / 2, top: (1 - height) / 2, width, height };
}

export function inPixels(window: Box, size: Size): Region {
  const width = Math.max(1, Math.round(window.width * size.width));
  const height = Math.max(1, Math.round(window.height * size.height));
  return { left: (size.width - width) >> 1, top: (size.height - height) >> 1, width, height };
}

/** The frame that needs least padding, and the part in the middle of it that the picture fills. */
export async function placeInFrame(
  picture: Buffer,
  frames: readonly Frame[],
): Promise<{ frame: Frame; window: Box }> {
  const size = await sizeOf(picture);
  const filled = ({ window }: { window: Box }): number => window.width * window.height;
  return frames
    .map((frame) => ({ frame, window: windowIn(frame, size) }))
    .reduce((best, next) => (filled(next) > filled(best) ? next : best));
}

/** The margins carry on the picture's edges. Plain bars would be painted as walls, and a mirror could show her twice. */
export async function padToFrame(picture: Buffer, frame: Size): Promise<InputImage> {
  const { left, top, width, height } = inPixels(windowIn(frame, await sizeOf(picture)), frame);
  const margins = { left, top, right: frame.width - width - left, bottom: frame.height - height - top };
  return encode(
    open(picture)
      .resize(width, height, { fit: 'fill' })
      .extend({ ...margins, extendWith: 'copy' }),
  );
}

export function shrinkReference(picture: Buffer): Promise<InputImage> {
  return encode(
    open(picture).resize(REFERENCE_SIDE, REFERENCE_SIDE, { fit: 'inside', withoutEnlargement: true }),
  );
}

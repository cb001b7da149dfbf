import sharp from 'sharp';
import type { Box } from '../../../../src/domain/picture.ts';
import type { ImageRequest, Size } from '../providers/provider.ts';
import { checkReply } from './check-reply.ts';
import { inPixels } from './framing.ts';
import { fromRaster, type Raster, toRaster } from './raster.ts';
import { restoreFace } from './restore-face.ts';

export interface Guide {
  /** As the engine drew it, with her own pixels for her face. */
  picture: Buffer;
  /** The part of the frame that it fills. The rest is padding. */
  window: Box;
  isFaceCovered: boolean;
}

export type FaceOutcome = 'restored' | 'no-face' | 'veiled' | 'misaligned';

/** A bare WebP of the guide's shape, at the provider's resolution. */
export interface FinishedPicture extends Size {
  bytes: Buffer;
  face: FaceOutcome;
}

/** Rejects with a `ProviderFailure` if the reply does not count. `faceBox` is her face in the guide, if it shows. */
export async function acceptReply(
  bytes: Buffer,
  request: ImageRequest & { guide: Guide },
  faceBox: Box | null,
): Promise<FinishedPicture> {
  const whole = await checkReply(bytes, request);
  const { window } = request.guide;
  // Undoes the little that a provider stretches the frame in rounding its edges.
  const size = {
    width: Math.round((whole.height * request.frame.width) / request.frame.height),
    height: whole.height,
  };
  const reply = await toRaster(
    fromRaster(whole)
      .resize({ ...size, fit: 'fill' })
      .extract(inPixels(window, size)),
  );
  const face = await putFaceBack(reply, request.guide, faceBox);
  const finished = await fromRaster(reply).webp({ quality: 92, effort: 2 }).toBuffer();
  return { bytes: finished, width: reply.width, height: reply.height, face };
}

async function putFaceBack(
  reply: Raster,
  { picture, isFaceCovered }: Guide,
  box: Box | null,
): Promise<FaceOutcome> {
  if (!box) return 'no-face';
  if (isFaceCovered) return 'veiled';
  const guide = await toRaster(
    sharp(picture).autoOrient().resize(reply.width, reply.height, { fit: 'fill' }),
  );
  return restoreFace(guide, reply, box);
}

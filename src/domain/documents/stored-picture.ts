import { z } from 'zod';
import { boxSchema } from '../picture.ts';

export const MAX_PICTURE_BYTES = 25 * 1024 * 1024;
export const MAX_PICTURE_SIDE = 8192;

/** The SHA-256 of a picture's bytes. */
export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/, 'Expected a SHA-256 in lower-case hex');

const side = z.number().int().min(1).max(MAX_PICTURE_SIDE);

/** How a document refers to a picture. The bytes are kept apart, under the hash. */
export const storedPictureSchema = z.object({
  hash: hashSchema,
  width: side,
  height: side,
  /** A small copy for lists. */
  thumbnail: hashSchema.optional(),
  /** In a drawing made on her photo: where the whole of that photo would lie. */
  photoBox: boxSchema.optional(),
  /** In a front drawn on her photo: where her face is, from forehead to chin. */
  faceBox: boxSchema.optional(),
});

export type StoredPicture = z.infer<typeof storedPictureSchema>;

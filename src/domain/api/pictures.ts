import { z } from 'zod';
import { hashSchema } from '../documents/stored-picture.ts';

export const pictureInfoSchema = z.object({
  hash: hashSchema,
  type: z.string(),
  width: z.number().int(),
  height: z.number().int(),
  /** Needs no sign-in until it expires. May be relative to the server. */
  url: z.string(),
  /** In ms since 1970. */
  expiresAt: z.number().int(),
});

export type PictureInfo = z.infer<typeof pictureInfoSchema>;

import { z } from 'zod';
import { figureSchema } from '../figure.ts';
import { idSchema } from '../id.ts';
import { hashSchema } from './stored-picture.ts';

export const photoDeletionSchema = z.object({
  photoId: idSchema,
  /** Wears the gowns that were drawn on the photo. */
  figure: figureSchema,
});

/** Tells her devices that a photo has been deleted, and which pictures the server no longer has. */
export const erasureSchema = photoDeletionSchema.extend({ pictures: z.array(hashSchema) });

export type PhotoDeletion = z.infer<typeof photoDeletionSchema>;

import { z } from 'zod';
import { figureSchema } from '../figure.ts';
import { idSchema } from '../id.ts';
import { type PhotoPoint, photoPointSchema } from '../picture.ts';
import { storedPictureSchema } from './stored-picture.ts';
import type { Saved } from './synced-document.ts';

/** A photo of the wearer: upright, with no metadata. */
export const photoSchema = z.object({ master: storedPictureSchema, preview: storedPictureSchema });

/** Who wears the gown. `person` picks one of several people by her face. */
export const storedWearerSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('photo'),
    photoId: idSchema,
    ...photoSchema.shape,
    person: photoPointSchema.nullable(),
  }),
  z.object({ kind: z.literal('figure'), figure: figureSchema }),
]);

export type StoredPhoto = Saved<z.infer<typeof photoSchema>>;
export type StoredWearer = z.infer<typeof storedWearerSchema>;

export function photoWearer({ id, master, preview }: StoredPhoto, person: PhotoPoint | null): StoredWearer {
  return { kind: 'photo', photoId: id, master, preview, person };
}

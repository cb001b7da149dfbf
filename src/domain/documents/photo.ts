import { z } from 'zod';
import { figureSchema } from '../figure.ts';
import { buildSchema, fitSchema } from '../fit.ts';
import { idSchema } from '../id.ts';
import { type PhotoPoint, photoPointSchema } from '../picture.ts';
import { storedPictureSchema } from './stored-picture.ts';
import type { Saved } from './synced-document.ts';

const sizes = { master: storedPictureSchema, preview: storedPictureSchema };

/** A photo of the wearer, upright and with no metadata, and what she has added to it for every gown. */
export const photoSchema = z.object({
  ...sizes,
  fit: fitSchema.optional(),
  build: buildSchema.optional(),
  /** The same person from behind. */
  back: z.object(sizes).nullable().optional(),
});

/** Who wears the gown. `person` picks one of several people by her face. */
export const storedWearerSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('photo'),
    photoId: idSchema,
    ...sizes,
    person: photoPointSchema.nullable(),
  }),
  z.object({ kind: z.literal('figure'), figure: figureSchema }),
]);

export type StoredPhoto = Saved<z.infer<typeof photoSchema>>;
export type StoredWearer = z.infer<typeof storedWearerSchema>;

export function photoWearer({ id, master, preview }: StoredPhoto, person: PhotoPoint | null): StoredWearer {
  return { kind: 'photo', photoId: id, master, preview, person };
}

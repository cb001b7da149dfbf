import { z } from 'zod';
import { figureSchema } from '../figure.ts';
import { buildSchema, fitSchema, NO_FIT } from '../fit.ts';
import { idSchema } from '../id.ts';
import { outlineSchema } from '../measurements/outline.ts';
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
  /** The fine outline of her hair, for other backdrops. */
  cutout: storedPictureSchema.optional(),
  /** What the measurement estimate read of her. */
  outline: outlineSchema.optional(),
  /** Whose fit, build and back those are, in a photo of several people. */
  fittedPerson: photoPointSchema.nullable().optional(),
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
export type StoredPhotoWearer = Extract<StoredWearer, { kind: 'photo' }>;
export type PhotoAdditions = Pick<StoredPhoto, 'fit' | 'build' | 'back'>;

/** Devices find one face in slightly different places, and no two faces are this close. */
const SAME_FACE = 0.03;

function isSamePerson(one: PhotoPoint | null, other: PhotoPoint | null): boolean {
  return one && other ? Math.hypot(one.x - other.x, one.y - other.y) < SAME_FACE : one === other;
}

/** What was added to the photo for this person, so that her friend beside her is not given her fit. */
export function additionsFor(photo: StoredPhoto | null, person: PhotoPoint | null): PhotoAdditions {
  if (!photo || !isSamePerson(photo.fittedPerson ?? null, person)) return {};
  return { fit: photo.fit, build: photo.build, back: photo.back };
}

/** The change that keeps additions for a person. A photo holds one person's, so anyone else's go. */
export function addToPhoto(
  photo: StoredPhoto,
  person: PhotoPoint | null,
  additions: PhotoAdditions,
): Partial<StoredPhoto> {
  if (isSamePerson(photo.fittedPerson ?? null, person)) return additions;
  return { fit: NO_FIT, build: {}, back: null, ...additions, fittedPerson: person };
}

export function photoWearer({ id, master, preview }: StoredPhoto, person: PhotoPoint | null): StoredWearer {
  return { kind: 'photo', photoId: id, master, preview, person };
}

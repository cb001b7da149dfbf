import { z } from 'zod';
import { storedPictureSchema } from './documents/stored-picture.ts';

export const SCENES = [
  'studio',
  'studio-blush',
  'studio-sage',
  'studio-charcoal',
  'ballroom',
  'chapel',
  'garden',
  'beach',
  'city-night',
] as const;
export type Scene = (typeof SCENES)[number];

/** What she stands in front of: the room in her photo, a scene of ours, or a photo of her venue. */
export const backdropSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('room') }),
  z.object({ kind: z.literal('scene'), scene: z.enum(SCENES) }),
  z.object({ kind: z.literal('venue'), photo: storedPictureSchema }),
]);

export type StoredBackdrop = z.infer<typeof backdropSchema>;

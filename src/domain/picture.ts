import { z } from 'zod';

export const VIEWS = ['front', 'back'] as const;
export type View = (typeof VIEWS)[number];

/** A place on a photo, in fractions of its width and height from the top left, so it survives resizing. */
export const photoPointSchema = z.object({ x: z.number().min(0).max(1), y: z.number().min(0).max(1) });
export type PhotoPoint = z.infer<typeof photoPointSchema>;

/** A rectangle in fractions of a picture, from its top left. It may reach past the picture's edges. */
export const boxSchema = z.object({
  left: z.number(),
  top: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
});
export type Box = z.infer<typeof boxSchema>;

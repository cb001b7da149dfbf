import { z } from 'zod';

export const VIEWS = ['front', 'back'] as const;
export type View = (typeof VIEWS)[number];

/** A place on a photo, in fractions of its width and height from the top left, so it survives resizing. */
export const photoPointSchema = z.object({ x: z.number().min(0).max(1), y: z.number().min(0).max(1) });
export type PhotoPoint = z.infer<typeof photoPointSchema>;

import { z } from 'zod';

const shareOfHeight = z.number().min(0.05).max(0.6);

/** Her breadths in a photo, as shares of her height. */
export const outlineSchema = z.object({ waist: shareOfHeight, hip: shareOfHeight, isLoose: z.boolean() });

export type Outline = z.infer<typeof outlineSchema>;

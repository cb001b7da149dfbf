import { z } from 'zod';
import { photoPointSchema } from './picture.ts';

export const FIT_LEVELS = ['shoulders', 'bust', 'waist', 'hips'] as const;
export type FitLevel = (typeof FIT_LEVELS)[number];

export const MAX_STROKES = 60;
export const MAX_STROKE_POINTS = 100;

/** In fractions of the photo. A guide may lie a little past its edge, as the floor does under cropped toes. */
const place = z.number().min(-0.5).max(1.5);

/** A level line across her, from the picture's left to its right. */
const spanSchema = z.object({ y: place, left: place, right: place });

/** Where the gown sits on her. */
const guidesSchema = z.object({
  shoulders: spanSchema,
  bust: spanSchema,
  waist: spanSchema,
  hips: spanSchema,
  floor: place,
});

/** Paint over something that should not be in the picture. `radius` is a fraction of the photo's height. */
const strokeSchema = z.object({
  radius: z.number().positive().max(0.2),
  points: z.array(photoPointSchema).min(1).max(MAX_STROKE_POINTS),
});

/** Her corrections to what was read from a photo. It holds only the guides that she moved. */
export const fitSchema = guidesSchema
  .partial()
  .extend({ strokes: z.array(strokeSchema).max(MAX_STROKES).default([]) });

export type Span = z.infer<typeof spanSchema>;
export type Guides = z.infer<typeof guidesSchema>;
export type Stroke = z.infer<typeof strokeSchema>;
export type Fit = z.infer<typeof fitSchema>;

export const NO_FIT: Fit = { strokes: [] };

export const HEIGHT_CM = { min: 120, max: 210 } as const;
export const GIRTH_CM = { min: 45, max: 200 } as const;

const girth = z.number().min(GIRTH_CM.min).max(GIRTH_CM.max).optional();

/** What she has told us of her body. Each figure given overrules the photo. */
export const buildSchema = z.object({
  heightCm: z.number().min(HEIGHT_CM.min).max(HEIGHT_CM.max).optional(),
  bustCm: girth,
  waistCm: girth,
  hipsCm: girth,
});

export type Build = z.infer<typeof buildSchema>;

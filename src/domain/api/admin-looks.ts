import { z } from 'zod';
import { FIGURE_US_SIZE } from '../figure.ts';
import { CATEGORIES, gownSchema } from '../gown/gown.ts';
import { type AddedLook, SHELVES } from '../lookbook.ts';

/** Each travels with every page that shows it. */
export const MAX_ADDED_LOOKS = 48;
export const MAX_LOOK_NAME = 40;
export const MAX_LOOK_LINE = 120;
export const ADDED_PREFIX = 'added-';

export const addedLookIdSchema = z.string().regex(/^added-[\w-]{8,40}$/);

export const lookTitleSchema = z.strictObject({
  name: z.string().trim().min(1).max(MAX_LOOK_NAME),
  line: z.string().trim().max(MAX_LOOK_LINE),
});

export const addedLookSchema = z.object({
  id: addedLookIdSchema,
  ...lookTitleSchema.shape,
  category: z.enum(CATEGORIES),
  tags: z.array(z.string().max(20)).max(10),
  usSize: z.number().int().min(FIGURE_US_SIZE.min).max(FIGURE_US_SIZE.max),
  gown: gownSchema.nullable(),
}) satisfies z.ZodType<AddedLook>;

export const newLookSchema = addedLookSchema.extend({
  shelf: z.enum(SHELVES),
  /** In base64. Null, like the gown, for a spotlight that is Coming Soon. */
  pictures: z.object({ model: z.string(), front: z.string(), back: z.string() }).nullable(),
});
export type NewLook = z.infer<typeof newLookSchema>;

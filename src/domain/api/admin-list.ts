import { z } from 'zod';

export const MAX_SEARCH_LENGTH = 254;

/** A row's place in a list: its time, then its id, which settles a tie. */
const cursorSchema = z
  .string()
  .max(300)
  .regex(/^\d{1,13}_.+$/, 'This is not a place in the list.');

/** What every staff list takes. A list adds its filters with `extend`, each one optional. */
export const listQuerySchema = z.object({
  q: z
    .string()
    .trim()
    .max(MAX_SEARCH_LENGTH, `A search can have at most ${MAX_SEARCH_LENGTH} characters.`)
    .optional()
    .describe('Words that a row must contain'),
  after: cursorSchema.optional().describe("A page's `next`"),
  before: cursorSchema.optional().describe("A page's `previous`"),
  limit: z.coerce.number().int().min(1).max(100).default(25),
});

export type ListQuery = z.infer<typeof listQuerySchema>;

export interface Page<Row> {
  rows: Row[];
  next: string | null;
  previous: string | null;
}

export function pageSchema<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{
  rows: z.ZodArray<Row>;
  next: z.ZodNullable<z.ZodString>;
  previous: z.ZodNullable<z.ZodString>;
}> {
  return z.object({ rows: z.array(row), next: z.string().nullable(), previous: z.string().nullable() });
}

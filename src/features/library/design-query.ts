import { z } from 'zod';
import { CATEGORIES } from '../../domain/gown/gown.ts';

export const MAX_QUERY_LENGTH = 200;

export const sortSchema = z.enum(['newest', 'oldest', 'edited', 'name']);
export type Sort = z.infer<typeof sortSchema>;

/** Kept in the address. A value that makes no sense is dropped, never an error page. */
export const designQuerySchema = z.object({
  q: z.coerce.string().max(MAX_QUERY_LENGTH).optional().catch(undefined),
  category: z.enum(CATEGORIES).optional().catch(undefined),
  sort: sortSchema.optional().catch(undefined),
});

export type DesignQuery = z.infer<typeof designQuerySchema>;

export interface QueryProps {
  query: DesignQuery;
  onQuery: (change: DesignQuery) => void;
}

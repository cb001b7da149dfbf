import { z } from 'zod';
import { SavedRecord } from './saved-record.ts';

const LIFETIME_MS = 90 * 24 * 60 * 60 * 1000;

const typedSchema = z.object({ fields: z.record(z.string(), z.string()), timestamp: z.number() });

/** What she has typed into one of her account's forms. */
export function typedFieldsOf(form: string): SavedRecord<z.infer<typeof typedSchema>> {
  return new SavedRecord({
    name: `typed:${form}`,
    lifetimeMs: LIFETIME_MS,
    revive: (stored) => typedSchema.safeParse(stored).data,
  });
}

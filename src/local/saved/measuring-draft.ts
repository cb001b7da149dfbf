import { z } from 'zod';
import { SavedRecord } from './saved-record.ts';

const LIFETIME_MS = 90 * 24 * 60 * 60 * 1000;

const unit = z.enum(['cm', 'in']);

const draftSchema = z.object({
  fields: z.record(z.string(), z.object({ text: z.string(), unit, isVouched: z.boolean().optional() })),
  unit: unit.optional(),
  notes: z.string().optional(),
  measuredBy: z.string().optional(),
  timestamp: z.number(),
});

/** Measurements that are typed and not yet confirmed. */
export function measuringDraftOf(clientId: string | null): SavedRecord<z.infer<typeof draftSchema>> {
  return new SavedRecord({
    name: `measuring:${clientId ?? ''}`,
    lifetimeMs: LIFETIME_MS,
    revive: (stored) => draftSchema.safeParse(stored).data,
  });
}

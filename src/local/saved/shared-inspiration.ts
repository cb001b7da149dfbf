import { z } from 'zod';
import { DRAFT_LIFETIME_MS, inspirationPhotosSchema } from '../../domain/documents/draft.ts';
import { SavedRecord } from './saved-record.ts';

const schema = z.object({ timestamp: z.number(), photos: inspirationPhotosSchema });

/** Photos shared from another app before her draft had reached the step that uses them. */
export const sharedInspiration = new SavedRecord({
  name: 'shared-inspiration',
  lifetimeMs: DRAFT_LIFETIME_MS,
  revive: (stored) => schema.safeParse(stored).data,
});

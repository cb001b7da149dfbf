import { z } from 'zod';
import { draftSchema, EMPTY_DRAFT } from '../../domain/documents/draft.ts';
import { sameJson } from '../../domain/sync/same-json.ts';
import { ownPath } from '../session/auth-redirect.ts';
import type { LocalStore } from '../store/local-store.ts';
import { currentOwner, SavedRecord } from './saved-record.ts';

const savedWorkSchema = z.object({
  timestamp: z.number(),
  /** Her words, photo, category, method, inspiration photos and intent. */
  draft: draftSchema,
  /** The page she was on, which names any design she had open. */
  returnUrl: z.string(),
});

const savedWork = new SavedRecord({
  name: 'saved-work',
  lifetimeMs: 30 * 60 * 1000,
  revive: (stored) => savedWorkSchema.safeParse(stored).data,
});

/** Notes what she was doing when her session expired. */
export async function saveWork(store: LocalStore, returnUrl: string): Promise<void> {
  await savedWork.save(currentOwner(), { draft: store.draft.value, returnUrl });
}

/** Once, and within 30 minutes. Null if there was nothing to restore. */
export async function restoreWork(store: LocalStore): Promise<{ returnUrl: string | undefined } | null> {
  const owner = currentOwner();
  const work = await savedWork.restore(owner);
  if (!work) return null;
  await savedWork.clear(owner);

  // The draft is normally still open. If it has become a design since, it must not come back.
  const [latest] = await store.designs.list(1);
  const isLost = sameJson(store.draft.value, EMPTY_DRAFT) && !sameJson(work.draft, EMPTY_DRAFT);
  if (isLost && (latest?.createdAt ?? 0) < work.timestamp) {
    store.draft.update({ ...work.draft, generateRequested: false });
  }
  return { returnUrl: ownPath(work.returnUrl) };
}

import type { StoredWearer } from '../../domain/documents/photo.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { loadEngine, openWearer } from '../engine-access.ts';

/** A failure is not tried again until the page is next opened: the quick outline serves meanwhile. */
const begun = new Set<string>();

/** Makes and keeps the fine outline of her hair, unless her photo has one. True if it made one. */
export async function cutOutOnce(store: LocalStore, stored: StoredWearer): Promise<boolean> {
  if (stored.kind === 'figure' || begun.has(stored.photoId)) return false;
  begun.add(stored.photoId);
  const [wearer, photo] = [await openWearer(store, stored), await store.photos.get(stored.photoId)];
  if (wearer.kind === 'figure' || !photo || photo.cutout) return false;
  const picture = await (await loadEngine()).cutOutFinely(wearer);
  if (!picture) return false;
  const cutout = await store.pictures.add(picture, { thumbnail: false });
  await store.photos.update(stored.photoId, () => ({ cutout }));
  return true;
}

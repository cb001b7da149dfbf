import type { StoredWearer } from '../../domain/documents/photo.ts';
import type { Outline } from '../../domain/measurements/outline.ts';
import type { LocalStore } from '../../local/store/local-store.ts';

/** On her photo's document, so that it is deleted with the photo. Nothing is kept without a paid plan. */
export async function keepOutline(store: LocalStore, wearer: StoredWearer, outline: Outline): Promise<void> {
  if (wearer.kind === 'photo' && (await store.usage.allowance()).isPaid)
    await store.photos.update(wearer.photoId, { outline });
}

/** She is making a design, which never waits for her estimate or fails with it. */
export function keepOutlineQuietly(store: LocalStore, wearer: StoredWearer, outline: Outline): void {
  keepOutline(store, wearer, outline).catch((error) => console.warn('Her outline was not kept', error));
}

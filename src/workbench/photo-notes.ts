import type { DesignData } from '../domain/documents/design.ts';
import type { StoredWearer } from '../domain/documents/photo.ts';
import type { LocalStore } from '../local/store/local-store.ts';
import { loadEngine, openWearer } from './engine-access.ts';
import { keepOutlineQuietly } from './measurements/keep-outline.ts';

/** For just after drawing, when her photo has been studied already. A design is worth saving without them. */
export async function readPhotoNotes(
  store: LocalStore,
  stored: StoredWearer,
): Promise<Pick<DesignData, 'photoNotes'>> {
  try {
    const wearer = await openWearer(store, stored);
    if (wearer.kind !== 'photo') return {};
    const { hasLooseClothes, canRepairRoom, outline } = await (await loadEngine()).readPhoto(wearer);
    keepOutlineQuietly(store, stored, outline);
    return { photoNotes: { hasLooseClothes, canRepairRoom } };
  } catch (error) {
    console.error(error);
    return {};
  }
}

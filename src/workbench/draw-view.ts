import type { StoredWearer } from '../domain/documents/photo.ts';
import type { Gown } from '../domain/gown/gown.ts';
import type { View } from '../domain/picture.ts';
import type { DrawOptions, Picture } from '../engine/types.ts';
import type { LocalStore } from '../local/store/local-store.ts';
import { loadEngine, openWearer } from './engine-access.ts';

/** Draws from stored parts: her photo and the gown's swatch are fetched if this device lacks them. */
export async function drawView(
  store: LocalStore,
  wearer: StoredWearer,
  gown: Gown,
  view: View,
  options: Omit<DrawOptions, 'swatch'> = {},
): Promise<Picture> {
  const { drawGown } = await loadEngine();
  const swatch = gown.pattern
    ? { key: gown.pattern, blob: await store.pictures.get(gown.pattern) }
    : undefined;
  return drawGown(await openWearer(store, wearer), gown, view, { ...options, swatch });
}

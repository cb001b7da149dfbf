import type { StoredBackdrop } from '../domain/backdrop.ts';
import type { StoredWearer } from '../domain/documents/photo.ts';
import type { Gown } from '../domain/gown/gown.ts';
import type { View } from '../domain/picture.ts';
import type { DrawOptions, Picture } from '../engine/types.ts';
import type { LocalStore } from '../local/store/local-store.ts';
import { loadEngine, openBackdrop, openPhoto, openWearer } from './engine-access.ts';

export interface ViewOptions extends Omit<DrawOptions, 'swatch' | 'backdrop'> {
  backdrop?: StoredBackdrop;
}

/** The engine's options from stored parts. Pictures that this device lacks are fetched. */
export async function openDrawOptions(
  store: LocalStore,
  gown: Gown,
  { backdrop, ...options }: ViewOptions,
): Promise<DrawOptions> {
  return {
    ...options,
    swatch: gown.pattern ? await openPhoto(store, gown.pattern) : undefined,
    backdrop: backdrop && (await openBackdrop(store, backdrop)),
  };
}

export async function drawView(
  store: LocalStore,
  wearer: StoredWearer,
  gown: Gown,
  view: View,
  options: ViewOptions = {},
): Promise<Picture> {
  const { drawGown } = await loadEngine();
  return drawGown(await openWearer(store, wearer), gown, view, await openDrawOptions(store, gown, options));
}

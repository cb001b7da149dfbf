import type { Design } from '../../domain/documents/design.ts';
import { addToPhoto, type PhotoAdditions, type StoredPhotoWearer } from '../../domain/documents/photo.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { attempt } from '../attempt.ts';
import { redrawCurrent } from '../redraw.ts';

export type PhotoDesign = Design & { wearer: StoredPhotoWearer };

export const isOnPhoto = (design: Design): design is PhotoDesign => design.wearer.kind === 'photo';

/** Resolves once they are kept with her photo. The gown is then redrawn behind her. */
export async function saveAdditions(
  store: LocalStore,
  design: PhotoDesign,
  additions: PhotoAdditions,
): Promise<void> {
  const { photoId, person } = design.wearer;
  await store.photos.update(photoId, (photo) => addToPhoto(photo, person, additions));
  attempt(redrawCurrent(store, design));
}

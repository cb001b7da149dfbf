import { combineLatest, map, type Observable } from 'rxjs';
import type { StoredPhoto } from '../../domain/documents/photo.ts';
import { isOnPhoto, linkShowsHer } from '../../domain/documents/without-photo.ts';
import type { Figure } from '../../domain/figure.ts';
import type { Databases } from './databases.ts';
import { deletionCommand, forgetPhoto } from './forget-photo.ts';
import type { LocalStore } from './local-store.ts';

/** A photo, and what deleting it would touch. */
export interface PhotoInUse {
  photo: StoredPhoto;
  designIds: string[];
  /** The open links that show her in one of those designs. */
  linkIds: string[];
}

export function watchPhotosInUse(store: LocalStore): Observable<PhotoInUse[]> {
  return combineLatest([store.photos.watchList(), store.designs.watchList(), store.links.watchList()]).pipe(
    map(([photos, designs, links]) =>
      photos.map((photo) => {
        const designIds = designs.filter(({ wearer }) => isOnPhoto(wearer, photo.id)).map(({ id }) => id);
        const showing = links.filter((link) => !link.revoked && linkShowsHer(link, designIds));
        return { photo, designIds, linkIds: showing.map(({ linkId }) => linkId) };
      }),
    ),
  );
}

/** Deletes it from this device now, and from the server and her other devices when they can be reached. */
export async function deletePhoto(
  { store, databases }: { store: LocalStore; databases: Databases },
  { photo, designIds, linkIds }: PhotoInUse,
  figure: Figure,
): Promise<void> {
  const deletion = { photoId: photo.id, figure };
  await store.draft.flush();
  for (const linkId of linkIds) await store.links.revoke(linkId);
  // Queued first, so that the deletion is finished even if the page closes here.
  await store.send(deletionCommand(deletion, designIds));
  await databases.use((connections) => forgetPhoto(connections, deletion));
}

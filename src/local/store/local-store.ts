import type { StoredPhoto } from '../../domain/documents/photo.ts';
import type { DeviceDatabase } from '../device/device-database.ts';
import type { DocumentDatabase } from '../sync/rx-database.ts';
import { Documents } from './documents.ts';
import { OpenDraft } from './open-draft.ts';
import type { PictureFile, Pictures } from './pictures.ts';

/** What screens read and write: one account's work for one client. Failures are StorageErrors. */
export interface LocalStore {
  draft: OpenDraft;
  designs: Documents<'design'>;
  photos: Documents<'photo'>;
  pictures: Pictures;
  /** Keeps both sizes of a photo. The same photo added twice is one document. */
  addPhoto(files: { master: PictureFile; preview: PictureFile }): Promise<StoredPhoto>;
}

export async function openLocalStore(
  {
    documents,
    device,
    pictures,
  }: { documents: DocumentDatabase; device: DeviceDatabase; pictures: Pictures },
  clientId: string | null,
): Promise<LocalStore> {
  const photos = new Documents(documents, 'photo', clientId);
  return {
    draft: await OpenDraft.restore(new Documents(documents, 'draft', clientId), device, clientId ?? ''),
    designs: new Documents(documents, 'design', clientId),
    photos,
    pictures,
    async addPhoto(files): Promise<StoredPhoto> {
      const preview = await pictures.add(files.preview);
      const master = await pictures.add(files.master);
      const known = (await photos.list()).find((photo) => photo.master.hash === master.hash);
      return known ?? photos.create({ master, preview });
    },
  };
}

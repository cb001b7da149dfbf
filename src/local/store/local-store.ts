import type { Observable } from 'rxjs';
import type { StoredPhoto } from '../../domain/documents/photo.ts';
import { type Conflict, watchConflicts } from './conflicts.ts';
import type { Databases } from './databases.ts';
import { Designs } from './designs.ts';
import { Documents } from './documents.ts';
import { OpenDraft } from './open-draft.ts';
import type { PictureFile, Pictures } from './pictures.ts';
import type { UsageMeter } from './usage.ts';

/** What screens read and write: one account's work for one client. Failures are StorageErrors. */
export interface LocalStore {
  draft: OpenDraft;
  drafts: Documents<'draft'>;
  designs: Designs;
  photos: Documents<'photo'>;
  pictures: Pictures;
  usage: UsageMeter;
  /** Keeps both sizes of a photo. The same photo added twice is one document. */
  addPhoto(files: { master: PictureFile; preview: PictureFile }): Promise<StoredPhoto>;
  watchConflicts(): Observable<Conflict[]>;
}

export async function openLocalStore(
  { databases, pictures, usage }: { databases: Databases; pictures: Pictures; usage: UsageMeter },
  clientId: string | null,
): Promise<LocalStore> {
  const drafts = new Documents(databases, 'draft', clientId);
  const designs = new Designs(databases, clientId, usage);
  const photos = new Documents(databases, 'photo', clientId);
  return {
    draft: await OpenDraft.restore(drafts, databases, clientId ?? ''),
    drafts,
    designs,
    photos,
    pictures,
    usage,
    async addPhoto(files): Promise<StoredPhoto> {
      const preview = await pictures.add(files.preview);
      const master = await pictures.add(files.master, { thumbnail: false });
      const known = (await photos.list()).find((photo) => photo.master.hash === master.hash);
      return known ?? photos.create({ master, preview });
    },
    watchConflicts: () => watchConflicts(designs, drafts),
  };
}

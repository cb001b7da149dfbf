import type { Observable } from 'rxjs';
import type { ServerCommand } from '../../domain/api/commands.ts';
import type { StoredPhoto } from '../../domain/documents/photo.ts';
import type { Commands } from './commands.ts';
import { type Conflict, watchConflicts } from './conflicts.ts';
import type { Databases } from './databases.ts';
import { Designs } from './designs.ts';
import { Documents } from './documents.ts';
import { Finishes } from './finishes.ts';
import { Links } from './links.ts';
import { Notices } from './notices.ts';
import { OpenDraft } from './open-draft.ts';
import { Orders } from './orders.ts';
import type { PictureFile, Pictures } from './pictures.ts';
import { Quotes } from './quotes.ts';
import { Threads } from './threads.ts';
import type { UsageMeter } from './usage.ts';

/** What screens read and write: one account's work for one client. Failures are StorageErrors. */
export interface LocalStore {
  /** A boutique's client; null for her own. */
  clientId: string | null;
  draft: OpenDraft;
  drafts: Documents<'draft'>;
  designs: Designs;
  photos: Documents<'photo'>;
  measurings: Documents<'measuring'>;
  pictures: Pictures;
  usage: UsageMeter;
  links: Links;
  finishes: Finishes;
  quotes: Quotes;
  orders: Orders;
  notices: Notices;
  threads: Threads;
  erasures: Documents<'erasure'>;
  /** Queues a command for the server, and resolves once it is queued. Under one `key`, it runs once. */
  send(command: ServerCommand, key?: string): Promise<void>;
  /** The versions whose pictures a link, quote or order uses. */
  versionsInUse(designId: string): Promise<Set<string>>;
  /** Keeps both sizes of a photo. The same photo added twice is one document. */
  addPhoto(files: { master: PictureFile; preview: PictureFile }): Promise<StoredPhoto>;
  watchConflicts(): Observable<Conflict[]>;
}

interface StoreParts {
  databases: Databases;
  commands: Commands;
  pictures: Pictures;
  usage: UsageMeter;
}

export async function openLocalStore(parts: StoreParts, clientId: string | null): Promise<LocalStore> {
  const { databases, commands, pictures, usage } = parts;
  const links = new Links(databases, commands, clientId);
  const quotes = new Quotes(databases, commands, clientId);
  const drafts = new Documents(databases, 'draft', clientId);
  const designs = new Designs(parts, clientId);
  const photos = new Documents(databases, 'photo', clientId);
  return {
    clientId,
    draft: await OpenDraft.restore(drafts, databases, clientId ?? ''),
    drafts,
    designs,
    photos,
    measurings: new Documents(databases, 'measuring', clientId),
    pictures,
    usage,
    links,
    finishes: new Finishes(databases, commands, clientId),
    notices: new Notices(databases, commands, clientId),
    quotes,
    orders: new Orders(databases, commands, clientId),
    threads: new Threads(parts, clientId),
    erasures: new Documents(databases, 'erasure', null),
    send: (command, key) => commands.send(command, key),
    versionsInUse: async (designId) =>
      new Set([...(await links.versionsOf(designId)), ...(await quotes.versionsOf(designId))]),
    async addPhoto(files): Promise<StoredPhoto> {
      const preview = await pictures.add(files.preview);
      const master = await pictures.add(files.master, { thumbnail: false });
      const known = (await photos.list()).find((photo) => photo.master.hash === master.hash);
      return known ?? photos.create({ master, preview });
    },
    watchConflicts: () => watchConflicts(designs, drafts),
  };
}

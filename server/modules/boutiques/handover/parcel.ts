import { designSchema } from '../../../../src/domain/documents/design.ts';
import { finishSchema } from '../../../../src/domain/documents/finish.ts';
import type { DataOf, Kind } from '../../../../src/domain/documents/kinds.ts';
import { measuringSchema } from '../../../../src/domain/documents/measuring.ts';
import { photoSchema } from '../../../../src/domain/documents/photo.ts';
import type { SyncedDocument } from '../../../../src/domain/documents/synced-document.ts';
import { isOnPhoto, picturesNamedIn } from '../../../../src/domain/documents/without-photo.ts';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { documentsOf, liveOfKind } from '../clients.ts';
import type { StoredHandover } from './links.ts';

export type Packed<K extends Kind> = Pick<SyncedDocument, 'id' | 'createdAt'> & { data: DataOf<K> };

/** All that a link gives her. The shop's `client` and `appointment` documents, with their notes, are no part of it. */
export interface Parcel {
  designs: Packed<'design'>[];
  photos: Packed<'photo'>[];
  measurings: Packed<'measuring'>[];
  finishes: DataOf<'finish'>[];
  pictures: Tables['picture'][];
}

/** Undefined while the tablet has yet to send part of it. */
export async function packParcel(database: Database, link: StoredHandover): Promise<Parcel | undefined> {
  const hers = await documentsOf(database, link);
  const arrived = new Set(hers.map(({ document }) => document.id));
  const awaited: string[] = JSON.parse(link.documentIds);
  if (!awaited.every((id) => arrived.has(id))) return undefined;

  const pack = <Data>(
    kind: Kind,
    parse: (data: unknown) => Data,
  ): (Omit<Packed<Kind>, 'data'> & { data: Data })[] =>
    liveOfKind(hers, kind).map(({ id, createdAt, data }) => ({ id, createdAt, data: parse(data) }));
  const designs = pack('design', designSchema.parse);
  const photos = pack('photo', photoSchema.parse).filter(({ id }) =>
    designs.some(({ data }) => isOnPhoto(data.wearer, id)),
  );
  // Staff hold the tape, so what is written beside the figures is theirs.
  const measurings = pack('measuring', measuringSchema.omit({ notes: true }).parse);
  const finishes = liveOfKind(hers, 'finish')
    .map(({ data }) => finishSchema.parse(data))
    .filter(({ phase, designId }) => phase === 'complete' && designs.some(({ id }) => id === designId));

  const named = picturesNamedIn([designs, photos, finishes]);
  const held = await database
    .selectFrom('picture')
    .selectAll()
    .where('accountId', '=', link.accountId)
    .execute();
  const pictures = held.filter(({ hash }) => named.has(hash));
  const hashes = new Set(pictures.map(({ hash }) => hash));
  if (![...picturesNamedIn(designs.map(({ data }) => data.wearer))].every((hash) => hashes.has(hash)))
    return undefined;

  // A drawing that has not arrived is made again when she looks at it.
  for (const version of designs.flatMap(({ data }) => data.versions))
    for (const view of ['front', 'back'] as const)
      if (!hashes.has(version[view]?.hash ?? '')) version[view] = null;
  return { designs, photos, measurings, finishes, pictures };
}

import { liveQuery } from 'dexie';
import { auditTime, combineLatest, concatMap, from, type Observable } from 'rxjs';
import { COLLECTIONS } from '../../domain/documents/kinds.ts';
import { picturesNamedIn } from '../../domain/documents/without-photo.ts';
import type { Row } from '../sync/row.ts';
import type { Connections } from '../sync/rx-database.ts';
import type { Databases } from './databases.ts';

const SETTLE_MS = 500;

export interface InUse {
  /** The clients whose pictures stay. */
  clientIds: readonly string[];
  /** A picture saved since then may be part of something that is still being made. */
  since: number;
}

export async function everyRow(documents: Connections['documents']): Promise<Row[]> {
  const found = await Promise.all(COLLECTIONS.map((name) => documents[name].find().exec()));
  return found.flat().map((row) => row.toJSON() as Row);
}

/**
 * Takes other clients' photos and pictures off a boutique's tablet, each once the server has both it and the
 * documents that name it. Gives how many must wait for that.
 */
export async function releaseClientPictures(
  { device, documents }: Connections,
  { clientIds, since }: InUse,
): Promise<number> {
  const rows = await everyRow(documents);
  const isPresent = ({ document }: Row): boolean => [null, ...clientIds].includes(document.clientId);
  const named = (some: Row[]): Set<string> => picturesNamedIn(some.map(({ document }) => document));

  const kept = named(rows.filter(isPresent));
  const others = named(rows.filter((row) => !isPresent(row)));
  const unsent = named(rows.filter(({ sync }) => sync === 'waiting'));

  return device.transaction('rw', device.pictures, device.backedUp, async () => {
    const earlier = new Set(await device.pictures.where('savedAt').below(since).primaryKeys());
    const leaving = (await device.pictures.toCollection().primaryKeys()).filter(
      (hash) => !kept.has(hash) && (others.has(hash) || earlier.has(hash)),
    );
    const backedUp = new Set(await device.backedUp.toCollection().primaryKeys());
    const going = leaving.filter((hash) => backedUp.has(hash) && !unsent.has(hash));
    await device.pictures.bulkDelete(going);
    await device.backedUp.bulkDelete(going);
    return leaving.length - going.length;
  });
}

/** Releases them now, and again whenever the server takes something. */
export function keepReleasingClientPictures(databases: Databases, inUse: InUse): Observable<number> {
  return databases.watch((connections) => {
    const { device, documents } = connections;
    const unsent = COLLECTIONS.map((name) => documents[name].find({ selector: { sync: 'waiting' } }).$);
    return combineLatest([from(liveQuery(() => device.backedUp.count())), ...unsent]).pipe(
      auditTime(SETTLE_MS),
      concatMap(() => releaseClientPictures(connections, inUse)),
    );
  });
}

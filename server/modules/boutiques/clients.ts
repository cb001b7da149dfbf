import { type ClientData, clientOf, clientSchema } from '../../../src/domain/boutique/client.ts';
import type { Collection, Kind } from '../../../src/domain/documents/kinds.ts';
import type { SyncedDocument } from '../../../src/domain/documents/synced-document.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { readDocuments } from '../sync/documents.ts';

export interface ClientKey {
  accountId: string;
  clientId: string;
}

export interface Shelved {
  collection: Collection;
  document: SyncedDocument;
}

/** Whose design it is, even once it is deleted. Null if it is the account's own. */
export async function clientOfDesign(
  database: Database,
  { accountId, designId }: { accountId: string; designId: string },
): Promise<string | null> {
  const held = await readDocuments(database, { accountId, collection: 'designs' }, [designId]);
  return held.get(designId)?.clientId ?? null;
}

export async function requireClient(database: Database, key: ClientKey): Promise<ClientData> {
  await refuseErasedClient(database, key);
  const { accountId, clientId } = key;
  const held = (await readDocuments(database, { accountId, collection: 'library' }, [clientId])).get(
    clientId,
  );
  if (held?.kind !== 'client' || held.deleted)
    throw new HttpError('unknown-client', 'Your shop has no such client.');
  return clientSchema.parse(held.data);
}

export async function refuseErasedClient(
  database: Database,
  { accountId, clientId }: ClientKey,
): Promise<void> {
  if ((await erasedAmong(database, accountId, [clientId])).length > 0)
    throw new HttpError('not-found', 'This client has been deleted.');
}

export async function erasedAmong(
  database: Database,
  accountId: string,
  clientIds: string[],
): Promise<string[]> {
  if (clientIds.length === 0) return [];
  const rows = await database
    .selectFrom('erasedClient')
    .select('clientId')
    .where('accountId', '=', accountId)
    .where('clientId', 'in', clientIds)
    .execute();
  return rows.map(({ clientId }) => clientId);
}

/** Everything about her in all four collections, tombstones included. */
export async function documentsOf(
  database: Database,
  { accountId, clientId }: ClientKey,
): Promise<Shelved[]> {
  const rows = await database
    .selectFrom('document')
    .select(['collection', 'body'])
    .where('accountId', '=', accountId)
    // This only spares parsing the rest.
    .where('body', 'like', `%"${clientId}"%`)
    .execute();
  return rows
    .map(
      ({ collection, body }): Shelved => ({
        collection: collection as Collection,
        document: JSON.parse(body),
      }),
    )
    .filter(({ document }) => clientOf(document) === clientId);
}

export function liveOfKind(shelved: Shelved[], kind: Kind): SyncedDocument[] {
  return shelved.map(({ document }) => document).filter((each) => each.kind === kind && !each.deleted);
}

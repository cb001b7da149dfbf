import {
  createRxDatabase,
  type RxCollection,
  type RxConflictHandler,
  type RxDatabase,
  type RxJsonSchema,
  type WithDeleted,
} from 'rxdb';
import { getRxStorageDexie } from 'rxdb/plugins/storage-dexie';
import { COLLECTIONS, type Collection } from '../../domain/documents/kinds.ts';
import { revisionOf, type SyncedDocument } from '../../domain/documents/synced-document.ts';
import { reconcile } from '../../domain/sync/reconcile.ts';
import { hashOf } from '../hash.ts';

/** A document with what the device indexes it by. RxDB sees no deeper, so new fields need no migration. */
export interface Row {
  id: string;
  /** Sorts a kind's documents for one client together, newest first. Empty once deleted. */
  listKey: string;
  /** 'done' once this very state has come back from the server. */
  sync: 'waiting' | 'done';
  document: SyncedDocument;
}

export type RowCollection = RxCollection<Row>;
export type DocumentDatabase = RxDatabase<Record<Collection, RowCollection>>;

const ROW_SCHEMA: RxJsonSchema<Row> = {
  version: 0,
  type: 'object',
  primaryKey: 'id',
  properties: {
    id: { type: 'string', maxLength: 64 },
    listKey: { type: 'string', maxLength: 128 },
    sync: { type: 'string', maxLength: 8 },
    document: { type: 'object' },
  },
  required: ['id', 'listKey', 'sync', 'document'],
  indexes: ['listKey', 'sync'],
};

const END_OF_TIME = 10 ** 15 - 1;

export function listPrefix(kind: string, clientId: string | null): string {
  return `${kind}/${clientId ?? ''}/`;
}

/** Deletion is a state of the document, so RxDB's own flag is never set. */
export function toRow(document: SyncedDocument, sync: Row['sync']): WithDeleted<Row> {
  const age = String(END_OF_TIME - document.createdAt).padStart(15, '0');
  const listKey = document.deleted ? '' : listPrefix(document.kind, document.clientId) + age;
  return { id: document.id, listKey, sync, document, _deleted: false };
}

export async function openDocumentDatabase(name: string): Promise<DocumentDatabase> {
  const database: DocumentDatabase = await createRxDatabase({
    name,
    storage: getRxStorageDexie(),
    hashFunction: hashOf,
  });
  const creators = COLLECTIONS.map((collection) => [
    collection,
    { schema: ROW_SCHEMA, conflictHandler: conflictHandler(() => database[collection]) },
  ]);
  try {
    await database.addCollections(Object.fromEntries(creators));
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}

function conflictHandler(collection: () => RowCollection): RxConflictHandler<Row> {
  return {
    isEqual: (a, b) => a.sync === b.sync && revisionOf(a.document) === revisionOf(b.document),
    async resolve({ assumedMasterState, newDocumentState, realMasterState }): Promise<WithDeleted<Row>> {
      const remote = realMasterState.document;
      const sides = { base: assumedMasterState?.document, local: newDocumentState.document, remote };
      const { document, copy } = reconcile(sides);
      if (copy) await collection().insertIfNotExists(toRow(copy, 'waiting'));
      return toRow(document, document === remote ? 'done' : 'waiting');
    },
  };
}

import { type DataOf, type Kind, PULL_ONLY, rulesOf } from '../../../src/domain/documents/kinds.ts';
import { createDocument, revise } from '../../../src/domain/documents/synced-document.ts';
import type { Database } from '../../platform/database/tables.ts';
import { lockAccount, readDocuments, writeDocuments } from './documents.ts';

interface RecordKey<K extends Kind> {
  accountId: string;
  kind: K;
  id: string;
  /** The boutique's client that a new record belongs to. */
  clientId?: string | null;
}

export async function readRecord<K extends Kind>(
  database: Database,
  { accountId, kind, id }: RecordKey<K>,
): Promise<DataOf<K> | undefined> {
  const record = (await readDocuments(database, { accountId, collection: PULL_ONLY }, [id])).get(id);
  return record && !record.deleted ? (rulesOf(kind).schema.parse(record.data) as DataOf<K>) : undefined;
}

/** Creates or changes a document of the pull-only collection, unless it is deleted. Announce it after the commit. */
export async function writeRecord<K extends Kind>(
  transaction: Database,
  { accountId, kind, id, clientId = null }: RecordKey<K>,
  change: (current: DataOf<K> | undefined) => DataOf<K>,
): Promise<void> {
  const shelf = { accountId, collection: PULL_ONLY };
  const latestChange = await lockAccount(transaction, accountId);
  const current = (await readDocuments(transaction, shelf, [id])).get(id);
  if (current?.deleted) return;
  const data = change(current && (rulesOf(kind).schema.parse(current.data) as DataOf<K>));
  const next = current ? revise(current, { data }) : { ...createDocument(kind, clientId, data), id };
  await writeDocuments(transaction, shelf, [next], latestChange);
}

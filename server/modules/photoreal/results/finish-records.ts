import { type Finish, finishId, finishSchema } from '../../../../src/domain/documents/finish.ts';
import type { SyncedDocument } from '../../../../src/domain/documents/synced-document.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { clientOfDesign } from '../../boutiques/clients.ts';
import { readRecord, writeRecord } from '../../sync/records.ts';

export interface DesignKey {
  accountId: string;
  designId: string;
}

export interface VersionKey extends DesignKey {
  versionId: string;
}

/** Just those three fields, as a query's conditions. */
export function versionKey({ accountId, designId, versionId }: VersionKey): VersionKey {
  return { accountId, designId, versionId };
}

export function readFinish(database: Database, key: VersionKey): Promise<Finish | undefined> {
  return readRecord(database, { accountId: key.accountId, kind: 'finish', id: finishId(key) });
}

/** Sets these fields of the version's record, which begins empty. */
export async function writeFinish(
  transaction: Database,
  key: VersionKey,
  fields: Partial<Finish>,
): Promise<void> {
  const { accountId, designId, versionId } = key;
  const empty = { designId, versionId, error: null, isRetryIncluded: false, front: null, back: null };
  const clientId = await clientOfDesign(transaction, key);
  await writeRecord(transaction, { accountId, clientId, kind: 'finish', id: finishId(key) }, (current) =>
    finishSchema.parse({ ...empty, ...current, ...fields }),
  );
}

/** Of an account, or of one design. */
export async function readFinishes(
  database: Database,
  { accountId, designId }: { accountId: string; designId?: string },
): Promise<Finish[]> {
  const rows = await database
    .selectFrom('document')
    .select('body')
    .where((where) => where.and({ accountId, collection: 'records', kind: 'finish' }))
    .where('id', 'like', designId ? `${finishId({ designId, versionId: '' })}%` : '%')
    .execute();
  return rows
    .map(({ body }): SyncedDocument => JSON.parse(body))
    .filter(({ deleted, data }) => !deleted && (!designId || data.designId === designId))
    .map(({ data }) => finishSchema.parse(data));
}

import { picturesNamedIn } from '../../../../src/domain/documents/without-photo.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { timestamp } from '../../../platform/database/time.ts';

/** How long a picture may be on the server before the document that names it. */
export const SETTLING_MS = 60 * 60_000;

/** Another tablet may be in mid-appointment, so these are not erased merely because nothing names them. */
export async function picturesJustArrived(database: Database, accountId: string): Promise<string[]> {
  const rows = await database
    .selectFrom('picture')
    .select('hash')
    .where('accountId', '=', accountId)
    .where('createdAt', '>', timestamp(Date.now() - SETTLING_MS))
    .execute();
  return rows.map(({ hash }) => hash);
}

export async function picturesInUse(database: Database, accountId: string): Promise<Set<string>> {
  const documents = database
    .selectFrom('document')
    .select('body')
    .where('accountId', '=', accountId)
    .where('kind', 'not in', ['erasure', 'client-erasure']);
  const jobs = database.selectFrom('finishJob').select('request as body').where('accountId', '=', accountId);
  return picturesNamedIn(await documents.unionAll(jobs).execute());
}

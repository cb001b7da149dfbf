import type { Selectable } from 'kysely';
import {
  type LinkComment,
  type LinkTerms,
  linkRecordId,
  linkTermsSchema,
} from '../../../src/domain/documents/link.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { millisOf } from '../../platform/database/time.ts';
import { clientOfDesign } from '../boutiques/clients.ts';
import { writeRecord } from '../sync/records.ts';

export interface StoredLink extends LinkTerms {
  linkId: string;
  accountId: string;
  expiresAt: number | null;
  revoked: boolean;
  views: number;
}

export function toStoredLink(row: Selectable<Tables['link']>): StoredLink {
  return {
    ...linkTermsSchema.parse(JSON.parse(row.terms)),
    linkId: row.id,
    accountId: row.accountId,
    expiresAt: row.expiresAt === null ? null : millisOf(row.expiresAt),
    revoked: row.revokedAt !== null,
    views: row.views,
  };
}

export async function findLink(database: Database, linkId: string): Promise<StoredLink | undefined> {
  const row = await database.selectFrom('link').selectAll().where('id', '=', linkId).executeTakeFirst();
  return row && toStoredLink(row);
}

/** The boutique's client whose gowns it shows, if any. */
export function clientOfLink(database: Database, { accountId, gowns }: StoredLink): Promise<string | null> {
  return clientOfDesign(database, { accountId, designId: gowns[0]?.designId ?? '' });
}

/** Oldest first: everyone's, or one guest's. */
export async function readComments(
  database: Database,
  linkId: string,
  guestId?: string,
): Promise<LinkComment[]> {
  const rows = await database
    .selectFrom('linkComment')
    .select(['id', 'name', 'text', 'gown', 'createdAt'])
    .where((where) => where.and({ linkId, ...(guestId !== undefined && { guestId }) }))
    .orderBy('createdAt')
    .execute();
  return rows.map(({ createdAt, ...comment }) => ({ ...comment, at: millisOf(createdAt) }));
}

/** Rewrites the record that her devices pull. Announce it once the transaction commits. */
export async function publishLink(transaction: Database, linkId: string): Promise<void> {
  const stored = await findLink(transaction, linkId);
  if (!stored) return;
  const { accountId, ...link } = stored;
  const votes = await transaction
    .selectFrom('linkVote')
    .select(['name', 'gown'])
    .where('linkId', '=', linkId)
    .orderBy('createdAt')
    .execute();
  const comments = await readComments(transaction, linkId);
  const clientId = await clientOfLink(transaction, stored);
  const record = { accountId, clientId, kind: 'link', id: linkRecordId(linkId) } as const;
  await writeRecord(transaction, record, () => ({ ...link, votes, comments }));
}

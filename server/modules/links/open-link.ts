import type { Answer, OpenedLink } from '../../../src/domain/api/links.ts';
import type { LinkedGown } from '../../../src/domain/documents/link.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { isSuspended } from '../auth/suspension.ts';
import { readDocuments } from '../sync/documents.ts';
import { findLink, type StoredLink } from './stored-link.ts';

/** A link that may be shown now. */
export interface LiveLink extends StoredLink {
  /** Those whose designs she has not deleted. There is at least one. */
  shown: (LinkedGown & { position: number })[];
}

/** The one gate: every page, picture, vote and comment of a link passes here on each request. */
export async function openLink(database: Database, linkId: string): Promise<LiveLink> {
  const link = await findLink(database, linkId);
  if (!link || link.revoked || (await isSuspended(database, link.accountId))) throw closedLink();
  if (link.expiresAt !== null && Date.now() >= link.expiresAt) {
    throw new HttpError('expired-link', 'This link has expired.');
  }
  const ids = link.gowns.map(({ designId }) => designId);
  const designs = await readDocuments(database, { accountId: link.accountId, collection: 'designs' }, ids);
  const shown = link.gowns
    .map((gown, position) => ({ ...gown, position }))
    .filter(({ designId }) => designs.get(designId)?.deleted === false);
  if (shown.length === 0) throw closedLink();
  return { ...link, shown };
}

/** Revoked, suspended, deleted or never made: which of them is her business. */
export function closedLink(): HttpError {
  return new HttpError('not-found', 'This link is not open.');
}

export function linkAddress(linkId: string): string {
  return `/api/v1/links/${linkId}`;
}

export async function hostOf(database: Database, { purpose, accountId }: StoredLink): Promise<string | null> {
  if (purpose !== 'circle') return null;
  const user = await database
    .selectFrom('user')
    .select('name')
    .where('id', '=', accountId)
    .executeTakeFirst();
  return user?.name.split(/\s/)[0] || null;
}

/** Built field by field, so that nothing of her account or its pictures goes out by accident. */
export function describeLink(link: LiveLink, host: string | null, answer: Answer): OpenedLink {
  const { purpose, caption, onForm, expiresAt } = link;
  const gowns = link.shown.map(({ position, gown, back }) => {
    const address = `${linkAddress(link.linkId)}/gowns/${position}`;
    return {
      position,
      gown,
      front: `${address}/front`,
      back: back && `${address}/back`,
      pattern: gown.pattern && purpose === 'share' ? `${address}/pattern` : null,
    };
  });
  return { purpose, caption, host, onForm, expiresAt, gowns, answer };
}

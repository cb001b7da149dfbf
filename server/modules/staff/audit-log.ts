import { sql } from 'kysely';
import type { AuditQuery, AuditRow } from '../../../src/domain/api/admin-audit.ts';
import type { Page } from '../../../src/domain/api/admin-list.ts';
import type { Database } from '../../platform/database/tables.ts';
import { millisOf, timestamp } from '../../platform/database/time.ts';
import { shownEmail } from '../auth/no-email.ts';
import { listPage } from './list-page.ts';

/** Every other action is a change. They are literals, so that each is matched to its partial index. */
const LOOKS = { views: sql.lit('view-%'), exports: sql.lit('export-%') };
const SEARCHED = ['action', 'detail', 'actor.name', 'actor.email', 'subject.name', 'subject.email'];

export async function listAudit(
  database: Database,
  { kind, subjectId, ...query }: AuditQuery,
): Promise<Page<AuditRow>> {
  let entries = database
    .selectFrom('auditEntry')
    .leftJoin('user as actor', 'actor.id', 'auditEntry.actorId')
    .leftJoin('user as subject', 'subject.id', 'auditEntry.subjectId')
    .select(['auditEntry.id', 'auditEntry.createdAt', 'action', 'detail', 'actorId', 'subjectId'])
    .select(['actor.name as actorName', 'actor.email as actorEmail', 'subject.name', 'subject.email']);
  if (subjectId) entries = entries.where('subjectId', '=', subjectId);
  if (kind === 'changes')
    for (const pattern of Object.values(LOOKS)) entries = entries.where('action', 'not like', pattern);
  else if (kind) entries = entries.where('action', 'like', LOOKS[kind]);

  const index = { database, of: 'auditEntry' as const, accounts: ['actorId', 'subjectId'] };
  const page = await listPage(entries, { table: 'auditEntry', search: SEARCHED, index }, query);
  const rows = page.rows.map((row) => ({
    id: row.id,
    action: row.action,
    actor: personOf(row.actorId, row.actorName, row.actorEmail),
    subject: personOf(row.subjectId, row.name, row.email),
    detail: JSON.parse(row.detail),
    createdAt: timestamp(millisOf(row.createdAt)),
  }));
  return { ...page, rows };
}

function personOf(id: string | null, name: string | null, email: string | null): AuditRow['actor'] {
  return id === null ? null : { id, name, email: shownEmail(email ?? '') };
}

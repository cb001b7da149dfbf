import type { z } from 'zod';
import type { Page } from '../../../src/domain/api/admin-list.ts';
import type { ResetLink, UserDetail, UserRow, userQuerySchema } from '../../../src/domain/api/admin-users.ts';
import { STATEMENT_ID } from '../../../src/domain/documents/statement.ts';
import type { PlanId } from '../../../src/domain/plans.ts';
import type { Role } from '../../../src/domain/roles.ts';
import type { Database } from '../../platform/database/tables.ts';
import { millisOf, type Timestamp, timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { shownEmail } from '../auth/no-email.ts';
import { issueResetLink } from '../auth/password-reset.ts';
import { readRecord } from '../sync/records.ts';
import { audit } from './audit.ts';
import { listPage } from './list-page.ts';

const COLUMNS = ['id', 'name', 'email', 'role', 'planInForce', 'suspendedAt', 'createdAt'] as const;
const HISTORY_LENGTH = 20;

interface StoredUser {
  id: string;
  name: string;
  email: string;
  role: Role;
  planInForce: PlanId;
  suspendedAt: Timestamp | null;
  createdAt: Timestamp;
}

export function findUser(database: Database, id: string): Promise<StoredUser> {
  return database
    .selectFrom('user')
    .select(COLUMNS)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new HttpError('not-found', 'There is no such account.'));
}

export async function listUsers(
  database: Database,
  { role, plan, status, ...query }: z.infer<typeof userQuerySchema>,
): Promise<Page<UserRow>> {
  let users = database.selectFrom('user').select(COLUMNS);
  if (role) users = users.where('role', '=', role);
  if (plan) users = users.where('planInForce', '=', plan);
  if (status) users = users.where('suspendedAt', status === 'suspended' ? 'is not' : 'is', null);
  const index = { database, of: 'user' } as const;
  const page = await listPage(users, { table: 'user', search: ['user.email', 'user.name'], index }, query);
  return { ...page, rows: page.rows.map(rowOf) };
}

export async function describeUser(database: Database, id: string): Promise<UserDetail> {
  const row = rowOf(await findUser(database, id));
  const entries = await database
    .selectFrom('auditEntry')
    .leftJoin('user', 'user.id', 'auditEntry.actorId')
    .select(['auditEntry.id', 'action', 'actorId', 'user.name', 'auditEntry.createdAt'])
    .where('subjectId', '=', id)
    .orderBy('auditEntry.createdAt', 'desc')
    .limit(HISTORY_LENGTH)
    .execute();
  const history = entries.map(({ actorId, name, createdAt, ...entry }) => ({
    ...entry,
    by: actorId && (name ?? 'A deleted account'),
    createdAt: timestamp(millisOf(createdAt)),
  }));
  const statement = await readRecord(database, { accountId: id, kind: 'statement', id: STATEMENT_ID });
  return { ...row, creditCents: statement?.creditCents ?? 0, history };
}

/** `actorId` is null for the command line. The link itself stays out of the audit log. */
export function giveResetLink(
  { database, origin }: { database: Database; origin: string },
  { actorId, accountId }: { actorId: string | null; accountId: string },
): Promise<ResetLink> {
  return database.transaction().execute(async (transaction) => {
    await findUser(transaction, accountId);
    await audit(transaction, { actorId, action: 'issue-reset-link', subjectId: accountId });
    return issueResetLink(transaction, origin, accountId);
  });
}

function rowOf({ planInForce, suspendedAt, ...user }: StoredUser): UserRow {
  return {
    ...user,
    email: shownEmail(user.email),
    plan: planInForce,
    suspendedAt: suspendedAt && timestamp(millisOf(suspendedAt)),
    createdAt: timestamp(millisOf(user.createdAt)),
  };
}

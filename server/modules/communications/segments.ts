import { type Expression, type ExpressionBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Segment } from '../../../src/domain/api/admin-mail.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { isoOf, type Timestamp } from '../../platform/database/time.ts';
import { countRows } from '../staff/count-rows.ts';
import type { Reader } from './opt-outs.ts';

export interface Recipient extends Reader {
  name: string | null;
  /** Where she comes in the segment, for going on from. */
  place: string;
}

type WaitlistSegment = 'waitlist' | 'waitlist-only';
type AccountSegment = Exclude<Segment, WaitlistSegment>;
type Account = ExpressionBuilder<Tables, 'user'>;

function has(is: Account, table: 'quote' | 'gownOrder'): Expression<SqlBool> {
  return is.exists(
    sql`(select 1 from ${sql.table(table)} as held where held."accountId" = ${is.ref('user.id')})`,
  );
}

const TESTS: Record<AccountSegment, (is: Account) => Expression<SqlBool>> = {
  everyone: (is) => is.and([]),
  free: (is) => is('planInForce', '=', 'free').and('role', '!=', 'boutique'),
  pro: (is) => is('planInForce', '=', 'basic_9_90'),
  premium: (is) => is('planInForce', '=', 'premium_19_90'),
  ordered: (is) => has(is, 'gownOrder'),
  quoted: (is) => is.and([has(is, 'quote'), is.not(has(is, 'gownOrder'))]),
  boutiques: (is) => is('role', '=', 'boutique'),
};

export function isWaitlist(segment: Segment): segment is WaitlistSegment {
  return segment === 'waitlist' || segment === 'waitlist-only';
}

/** Never staff, a suspended account or anyone who has unsubscribed. */
function accountsIn(database: Database, segment: AccountSegment): SelectQueryBuilder<Tables, 'user', object> {
  return database
    .selectFrom('user')
    .where(TESTS[segment])
    .where('role', '!=', 'admin')
    .where(sql<SqlBool>`"suspendedAt" is null`)
    .where(
      sql<SqlBool>`not exists (select 1 from "optOut" as o where o.email = "user".email or o."accountId" = "user".id)`,
    );
}

function waitlistIn(
  database: Database,
  segment: WaitlistSegment,
): SelectQueryBuilder<Tables, 'waitlist', object> {
  const barred =
    segment === 'waitlist-only'
      ? sql`1 = 1`
      : sql`u."suspendedAt" is not null or exists (select 1 from "optOut" as o where o."accountId" = u.id)`;
  return database
    .selectFrom('waitlist')
    .where('email', 'not like', '%.invalid')
    .where(sql<SqlBool>`not exists (select 1 from "optOut" as o where o.email = waitlist.email)`)
    .where(
      sql<SqlBool>`not exists (select 1 from "user" as u where u.email = waitlist.email and (${barred}))`,
    );
}

export function countSegment(database: Database, segment: Segment): Promise<number> {
  return isWaitlist(segment)
    ? countRows(waitlistIn(database, segment))
    : countRows(accountsIn(database, segment));
}

/** The next few who had joined by `createdAt`. It seeks in an index, so the last batch costs what the first does. */
export async function nextRecipients(
  database: Database,
  { segment, reached, createdAt }: { segment: Segment; reached: string | null; createdAt: Timestamp },
  limit: number,
): Promise<Recipient[]> {
  if (isWaitlist(segment)) {
    const rows = await waitlistIn(database, segment)
      .select(['email', 'fullName as name', 'place', 'createdAt'])
      .where('place', '>', Number(reached))
      .orderBy('place')
      .limit(limit)
      .execute();
    return rows
      .filter((row) => isoOf(row.createdAt) <= isoOf(createdAt))
      .map(({ email, name, place }) => ({ email, name, accountId: null, place: String(place) }));
  }
  let accounts = accountsIn(database, segment).where('createdAt', '<=', isoOf(createdAt));
  if (reached) accounts = accounts.where(sql<SqlBool>`("createdAt", id) > (${sql.join(reached.split(' '))})`);
  const rows = await accounts
    .select(['id', 'email', 'name', 'createdAt'])
    .orderBy('createdAt')
    .orderBy('id')
    .limit(limit)
    .execute();
  return rows.map(({ id, email, name, createdAt }) => ({
    email,
    name,
    accountId: id,
    place: `${isoOf(createdAt)} ${id}`,
  }));
}

import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { Page } from '../../../src/domain/api/admin-list.ts';
import type { QueueQuery, StaffThread, ThreadCounts } from '../../../src/domain/api/admin-threads.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { millisOf, type Timestamp, timestamp } from '../../platform/database/time.ts';
import { shownEmail } from '../auth/no-email.ts';
import { containsWords } from '../staff/search.ts';
import { planOf } from './priority.ts';
import { type ThreadRow, toThread } from './stored.ts';

type Test = (is: ExpressionBuilder<Tables, 'thread'>) => Expression<SqlBool>;

const VIEWS: Record<NonNullable<QueueQuery['view']>, Test> = {
  waiting: (is) => is('thread.waitingSince', 'is not', null),
  unread: (is) => is('thread.fromBride', '>', is.ref('thread.readByStaff')),
  answered: (is) => is.and([is('thread.status', '=', 'open'), is('thread.waitingSince', 'is', null)]),
  closed: (is) => is('thread.status', '=', 'closed'),
};

/** The columns that a list is sorted by, and how a row's place among them is written as a cursor and read back. */
interface Ordering {
  columns: string[];
  ascends: boolean;
  cursorOf(row: ThreadRow): string;
  placeOf(time: string, rest: string): unknown[];
}

const BY_PLAN_THEN_WAIT: Ordering = {
  columns: ['thread.priority', 'thread.waitingSince', 'thread.id'],
  ascends: true,
  cursorOf: (row) => `${millisOf(row.waitingSince ?? row.movedAt)}_${row.priority}${row.id}`,
  placeOf: (time, rest) => [Number.parseInt(rest.charAt(0), 10) || 0, time, rest.slice(1)],
};

const LATEST_FIRST: Ordering = {
  columns: ['thread.movedAt', 'thread.id'],
  ascends: false,
  cursorOf: (row) => `${millisOf(row.movedAt)}_${row.id}`,
  placeOf: (time, id) => [time, id],
};

export async function listThreads(
  database: Database,
  { view, about, q, after, before, limit }: QueueQuery,
): Promise<Page<StaffThread>> {
  let rows = database
    .selectFrom('thread')
    .$if(view !== undefined, (all) => all.where(VIEWS[view ?? 'waiting']))
    .innerJoin('user', 'user.id', 'thread.accountId')
    .selectAll('thread')
    .select(['user.name', 'user.email']);
  if (about) rows = rows.where('thread.orderId', about === 'orders' ? 'is not' : 'is', null);
  if (q) {
    const words = containsWords(['user.name', 'user.email', 'thread.subject', 'threadMessage.text'], q);
    rows = rows.where(({ exists, selectFrom }) =>
      exists(
        selectFrom('threadMessage').select('number').whereRef('threadId', '=', 'thread.id').where(words),
      ),
    );
  }

  const { columns, ascends, cursorOf, placeOf } = view === 'waiting' ? BY_PLAN_THEN_WAIT : LATEST_FIRST;
  const keys = columns.map((column) => sql.ref(column));
  const goesUp = before ? !ascends : ascends;
  const from = before ?? after;
  if (from) {
    const place = placeOf(timestamp(Number.parseInt(from, 10)), from.slice(from.indexOf('_') + 1));
    rows = rows.where(sql<SqlBool>`(${sql.join(keys)}) ${goesUp ? sql`>` : sql`<`} (${sql.join(place)})`);
  }
  for (const key of keys) rows = rows.orderBy(key, goesUp ? 'asc' : 'desc');

  const found = await rows.limit(limit + 1).execute();
  const goesOn = found.length > limit;
  const page = found.slice(0, limit);
  if (before) page.reverse();
  const [first, last] = [page[0], page.at(-1)];
  return {
    rows: page.map(toStaffThread),
    next: last && (before || goesOn) ? cursorOf(last) : null,
    previous: first && (before ? goesOn : after) ? cursorOf(first) : null,
  };
}

export async function countThreads(database: Database): Promise<ThreadCounts> {
  const { waiting, unread } = await database
    .selectFrom('thread')
    .select(({ fn }) => [
      fn.count('waitingSince').as('waiting'),
      fn.countAll().filterWhere(VIEWS.unread).as('unread'),
    ])
    .executeTakeFirstOrThrow();
  return { waiting: Number(waiting), unread: Number(unread) };
}

export function toStaffThread(row: ThreadRow & { name: string; email: string }): StaffThread {
  const { id, accountId, clientId, name, fromBride, readByStaff } = row;
  const millis = (time: Timestamp | null): number | null => (time === null ? null : millisOf(time));
  return {
    ...toThread(row),
    id,
    accountId,
    clientId,
    name,
    email: shownEmail(row.email),
    plan: planOf(row.priority),
    fromBride,
    readByStaff,
    waitingSince: millis(row.waitingSince),
    firstWaitedAt: millis(row.firstWaitedAt),
    firstAnsweredAt: millis(row.firstAnsweredAt),
  };
}

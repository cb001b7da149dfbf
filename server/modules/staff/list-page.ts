import { type Expression, type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { ListQuery, Page } from '../../../src/domain/api/admin-list.ts';
import { millisOf, type Timestamp, timestamp } from '../../platform/database/time.ts';
import { containsWords } from './search.ts';
import { candidates, type WordIndex } from './word-index/candidates.ts';

interface Listed {
  id: string;
  createdAt: Timestamp;
}

interface ListShape<Tables> {
  /** It needs an index on (createdAt, id), and on (column, createdAt, id) for each filter. */
  table: Tables & string;
  /** The columns that `q` is looked for in, such as 'user.email'. */
  search: string[];
  /** Without one, a search that has few matches reads the whole table. */
  index?: WordIndex;
  /** The column that is selected as `id`, if it has another name. */
  key?: string;
}

/** One page of a query, newest first. It seeks in an index, so the last page costs what the first does. */
export async function listPage<Schema, Tables extends keyof Schema, Row extends Listed>(
  rows: SelectQueryBuilder<Schema, Tables, Row>,
  { table, search, index, key = 'id' }: ListShape<Tables>,
  { q, after, before, limit }: ListQuery,
): Promise<Page<Row>> {
  const time = sql.ref(`${table}.createdAt`);
  const id = sql.ref(`${table}.${key}`);
  const from = before ?? after;
  const direction = before ? 'asc' : 'desc';

  let query = q ? rows.where(containsWords(search, q)) : rows;
  if (from) {
    const beyond = before ? sql`>` : sql`<`;
    query = query.where(sql<SqlBool>`(${time}, ${id}) ${beyond} (${sql.join(placeOf(from))})`);
  }
  const few = q && index && (await candidates(index, q));
  const found = few
    ? (await firstAmong(query, few, direction, limit + 1).execute(index.database)).rows
    : await query
        .orderBy(time, direction)
        .orderBy(id, direction)
        .limit(limit + 1)
        .execute();

  const goesOn = found.length > limit;
  const page = found.slice(0, limit);
  if (before) page.reverse();
  return {
    rows: page,
    next: before || goesOn ? cursorOf(page.at(-1)) : null,
    previous: (before ? goesOn : after) ? cursorOf(page[0]) : null,
  };
}

/** SQLite keeps the order of a cross join. Left to choose, it would walk a filter's index and not the few. */
function firstAmong<Row>(
  query: Expression<Row>,
  keys: Expression<unknown>,
  direction: 'asc' | 'desc',
  limit: number,
): RawBuilder<Row> {
  return sql`select listed.* from (select distinct id from (${keys}) as found) as few cross join ${query} as listed
    where listed.id = few.id
    order by listed."createdAt" ${sql.raw(direction)}, listed.id ${sql.raw(direction)} limit ${limit}`;
}

function cursorOf(row: Listed | undefined): string | null {
  return row ? `${millisOf(row.createdAt)}_${row.id}` : null;
}

function placeOf(cursor: string): [time: string, id: string] {
  return [timestamp(Number.parseInt(cursor, 10)), cursor.slice(cursor.indexOf('_') + 1)];
}

import { type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { ListQuery, Page } from '../../../src/domain/api/admin-list.ts';
import { millisOf, type Timestamp, timestamp } from '../../platform/database/time.ts';
import { containsWords } from './search.ts';

/** As `listPage`, for work with a deadline: the soonest `dueAt` comes first. */
export async function duePage<
  Schema,
  Tables extends keyof Schema,
  Row extends { id: string; dueAt: Timestamp },
>(
  rows: SelectQueryBuilder<Schema, Tables, Row>,
  { table, search }: { table: Tables & string; search: string[] },
  { q, after, before, limit }: ListQuery,
): Promise<Page<Row>> {
  const keys = [sql.ref(`${table}.dueAt`), sql.ref(`${table}.id`)];
  let query = q ? rows.where(containsWords(search, q)) : rows;
  const from = before ?? after;
  if (from) {
    const place = [timestamp(Number.parseInt(from, 10)), from.slice(from.indexOf('_') + 1)];
    query = query.where(sql<SqlBool>`(${sql.join(keys)}) ${before ? sql`<` : sql`>`} (${sql.join(place)})`);
  }
  for (const key of keys) query = query.orderBy(key, before ? 'desc' : 'asc');

  const found = await query.limit(limit + 1).execute();
  const goesOn = found.length > limit;
  const page = before ? found.slice(0, limit).reverse() : found.slice(0, limit);
  const cursorOf = (row: Row | undefined): string | null => (row ? `${millisOf(row.dueAt)}_${row.id}` : null);
  return {
    rows: page,
    next: before || goesOn ? cursorOf(page.at(-1)) : null,
    previous: (before ? goesOn : after) ? cursorOf(page[0]) : null,
  };
}

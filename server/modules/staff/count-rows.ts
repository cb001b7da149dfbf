import { type SelectQueryBuilder, sql } from 'kysely';

/** Takes a query that selects nothing yet. */
export async function countRows<Schema, Table extends keyof Schema>(
  rows: SelectQueryBuilder<Schema, Table, object>,
): Promise<number> {
  const counted = rows.select(sql`count(*)`.as('count')).$castTo<{ count: number | string }>();
  return Number((await counted.executeTakeFirstOrThrow()).count);
}

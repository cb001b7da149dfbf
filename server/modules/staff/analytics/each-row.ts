import { type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Timestamp } from '../../../platform/database/time.ts';
import { inTurns } from '../../../platform/in-turns.ts';

const ROWS_A_TURN = 1000;

interface Span {
  table: string;
  /** The column that is selected as `at`. It needs an index on (column, id). */
  time: string;
  from: string;
}

/** Visits the rows since a time, so few at once that no other request waits long, however many there are. */
export function eachRow<Schema, Table extends keyof Schema, Row extends { id: string; at: Timestamp }>(
  rows: SelectQueryBuilder<Schema, Table, Row>,
  { table, time, from }: Span,
  visit: (row: Row) => void,
): Promise<void> {
  const [at, id] = [sql.ref(`${table}.${time}`), sql.ref(`${table}.id`)];
  let last: { at: Timestamp; id: string } = { at: from, id: '' };
  return inTurns(async () => {
    const found = await rows
      .where(sql<SqlBool>`(${at}, ${id}) > (${last.at}, ${last.id})`)
      .orderBy(at)
      .orderBy(id)
      .limit(ROWS_A_TURN)
      .execute();
    for (const row of found) visit(row);
    last = found.at(-1) ?? last;
    return found.length === ROWS_A_TURN;
  });
}

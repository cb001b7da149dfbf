import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../../../platform/database/tables.ts';
import { SOURCE_NAMES, SOURCES, type SourceName } from './sources.ts';
import { wordsIn } from './words.ts';

const BATCH = 100;
const WORDS_A_STATEMENT = 2000;

/** The rows whose words are missing or out of date. */
export function unindexed(table: SourceName): RawBuilder<unknown> {
  return sql`${sql.table(table)} where "indexedAs" <> ${sql.raw(SOURCES[table].current)}`;
}

/** Indexes a batch of each table's new and changed rows. False once there were none. */
export async function indexSomeWords(database: Database): Promise<boolean> {
  let foundAny = false;
  for (const table of SOURCE_NAMES) {
    // Looking takes no lock, and there is seldom anything to do.
    const { rows } = await sql`select 1 from ${unindexed(table)} limit 1`.execute(database);
    if (rows.length === 0) continue;
    await database.transaction().execute((transaction) => indexBatch(transaction, table));
    foundAny = true;
  }
  return foundAny;
}

async function indexBatch(transaction: Database, table: SourceName): Promise<void> {
  const { key, columns, current } = SOURCES[table];
  const [id, words] = [sql.ref(key), sql.table(`${table}Word`)];
  const { rows } = await sql<Record<string, string | null>>`
    update ${sql.table(table)} set "indexedAs" = ${sql.raw(current)}
    where ${id} in (select ${id} from ${unindexed(table)} limit ${BATCH})
    returning ${id} as "foundIn", ${sql.join(columns.map(sql.ref))}`.execute(transaction);
  if (rows.length === 0) return;

  const keys = rows.map(({ foundIn }) => foundIn);
  await sql`delete from ${words} where "foundIn" in (${sql.join(keys)})`.execute(transaction);
  const pairs = rows.flatMap(({ foundIn, ...texts }) =>
    // In JSON, the n of an escaped line break would be read as the next word's first letter.
    wordsIn(Object.values(texts).join(' ').replaceAll('\\n', ' ')).map((word) => sql`(${word}, ${foundIn})`),
  );
  while (pairs.length > 0) {
    const values = sql.join(pairs.splice(0, WORDS_A_STATEMENT));
    await sql`insert into ${words} (word, "foundIn") values ${values}`.execute(transaction);
  }
}

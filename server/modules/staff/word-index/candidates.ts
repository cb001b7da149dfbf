import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../../../platform/database/tables.ts';
import { searchedWords } from '../search.ts';
import { unindexed } from './keep-words.ts';
import { SOURCES, type SourceName } from './sources.ts';
import { lastWithPrefix, wordsIn } from './words.ts';

/** Fewer rows than this are quick to read. A word with more is common, so reading the list soon fills a page. */
export const MANY = 2000;
const MOST_TRIED = 12;

export interface WordIndex {
  database: Database;
  /** The table that is listed. */
  of: SourceName;
  /** Its indexed columns that name an account, whose name and address are searched too. */
  accounts?: string[];
}

type Rows = RawBuilder<unknown>;

/**
 * A query for the keys of the rows that could match, found by the search's rarest word. Rows that have yet to be
 * indexed are among them. Undefined where reading the list itself is as quick.
 */
export async function candidates(index: WordIndex, search: string): Promise<Rows | undefined> {
  const { database, of } = index;
  if ((await countUpTo(database, MANY, sql`select 1 from ${sql.table(of)}`)) < MANY) return undefined;
  let rarest: Rows | undefined;
  let fewest = MANY;
  // A longer word is likelier to be rare, and each count stops at the best so far.
  const words = wordsIn(searchedWords(search).join(' ')).sort((a, b) => b.length - a.length);
  for (const word of words.slice(0, MOST_TRIED)) {
    const rows = rowsWith(index, word);
    // The accounts count too, and first: otherwise all of a common name's might be tried, and none lead to a row.
    const work = index.accounts ? sql.join([...holders('user', word), rows], sql` union all `) : rows;
    const count = await countUpTo(database, fewest, work);
    if (count < fewest) [rarest, fewest] = [rows, count];
  }
  return rarest;
}

function rowsWith({ of, accounts = [] }: WordIndex, word: string): Rows {
  const key = sql.ref(`${of}.${SOURCES[of].key}`);
  // SQLite keeps the order of a cross join, so the few accounts lead to their rows.
  const byAccount = accounts.flatMap((column) =>
    holders('user', word).map(
      (users) => sql`select ${key} from (${users}) as holder cross join ${sql.table(of)}
        where ${sql.ref(`${of}.${column}`)} = holder.id`,
    ),
  );
  return sql.join([...holders(of, word), ...byAccount], sql` union all `);
}

function holders(table: SourceName, word: string): Rows[] {
  return [
    sql`select "foundIn" as id from ${sql.table(`${table}Word`)}
      where word between ${word} and ${lastWithPrefix(word)}`,
    sql`select ${sql.ref(SOURCES[table].key)} as id from ${unindexed(table)}`,
  ];
}

async function countUpTo(database: Database, most: number, rows: Rows): Promise<number> {
  const counted = sql<{ count: number }>`select count(*) as count from (${rows} limit ${most}) as found`;
  return Number((await counted.execute(database)).rows[0]?.count);
}

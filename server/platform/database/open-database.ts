import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type DialectAdapter, Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect } from 'kysely';
import { StartupError } from '../startup-error.ts';
import type { Database } from './tables.ts';

/** SQLite can roll back a schema change, though Kysely assumes not and would leave a failed migration half done. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new TransactionalAdapter();
  }
}

const MAX_STATEMENTS = 500;

/** Kysely prepares every query afresh, which for our small ones costs more than running them. */
function reusingStatements(database: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => database.close(),
    prepare(sql): Sqlite.Statement {
      const known = statements.get(sql);
      if (known && !known.busy) return known;
      if (statements.size >= MAX_STATEMENTS) statements.clear();
      // A transaction that reads first fails at once if a command has written since. One that locks first waits.
      const statement = database.prepare(sql === 'begin' ? 'begin immediate' : sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

export function openDatabase(dataDir: string): Database {
  const path = join(dataDir, 'toile.sqlite');
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const database = new Sqlite(path);
    database.pragma('journal_mode = WAL');
    // In WAL mode, anything less can lose an acknowledged write in a power cut.
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    return new Kysely({ dialect: new Dialect({ database: reusingStatements(database) }) });
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    throw new StartupError(`The database ${path} cannot be opened (${reason}). Check DATA_DIR.`, { cause });
  }
}

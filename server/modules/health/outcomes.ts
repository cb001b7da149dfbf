import type { Logger } from 'pino';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import type { FileStore } from '../../platform/files/file-store.ts';

type Outcome = Omit<Tables['serviceOutcome'], 'createdAt'>;

interface Parts {
  database: Database;
  logger: Logger;
}

/** Keeps it for staff to see. Nothing waits for it or fails with it. `what` must be our own words, not the service's. */
export function noteOutcome({ database, logger }: Parts, { service, outcome, what }: Outcome): void {
  const latest = { what, createdAt: timestamp() };
  database
    .insertInto('serviceOutcome')
    .values({ service, outcome, ...latest })
    .onConflict((conflict) => conflict.columns(['service', 'outcome']).doUpdateSet(latest))
    .execute()
    .catch((error: unknown) => logger.warn({ err: error, service }, 'An outcome could not be noted'));
}

/** Successes need no note, since each stored picture has a row. */
export function notingFailures<Store extends FileStore>(parts: Parts, files: Store): Store {
  const put: FileStore['put'] = (key, bytes) =>
    files.put(key, bytes).catch((error: NodeJS.ErrnoException) => {
      const what = `A file could not be written (${error.code ?? error.name})`;
      noteOutcome(parts, { service: 'files', outcome: 'failure', what });
      throw error;
    });
  return { ...files, put };
}

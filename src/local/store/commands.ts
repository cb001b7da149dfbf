import { liveQuery } from 'dexie';
import { from, type Observable } from 'rxjs';
import { commandSchema, type ServerCommand } from '../../domain/api/commands.ts';
import { describeIssues } from '../../domain/api/errors.ts';
import type { OutboxRow } from '../device/device-database.ts';
import { enqueue } from '../device/outbox.ts';
import { StorageError } from '../storage-error.ts';
import type { Databases } from './databases.ts';

/**
 * What is queued, after those of `earlier` that have been sent since. A command leaves the outbox a moment before
 * its record is pulled, and a screen must not blink meanwhile.
 */
export function withSent(earlier: OutboxRow[], queued: OutboxRow[]): OutboxRow[] {
  const sent = earlier.filter(({ key, refusal }) => !refusal && !queued.some((row) => row.key === key));
  return [...sent, ...queued];
}

/** What she asks of the server. A visitor has no account to ask it of, so hers are dropped. */
export class Commands {
  readonly #databases: Databases;
  readonly #accountId: string | null;

  constructor(databases: Databases, accountId: string | null) {
    this.#databases = databases;
    this.#accountId = accountId;
  }

  /** Resolves once it is queued. Under one `key`, it runs once however often it is sent. */
  async send(command: ServerCommand, key?: string): Promise<void> {
    const accountId = this.#accountId;
    if (accountId === null) return;
    // The outbox would keep a faulty command for ever, as one of a later version's.
    const { data, error } = commandSchema.safeParse(command);
    if (error) throw new StorageError('document-invalid', { detail: describeIssues(error) });
    await this.#databases.use(({ device }) => enqueue(device, accountId, data, key));
  }

  /** Drops the command if the server has refused it, and says whether it had. */
  async withdrawRefused(key: string): Promise<boolean> {
    const isRefused = (row: OutboxRow): boolean => row.key === key && row.refusal !== null;
    return (await this.#databases.use(({ device }) => device.outbox.filter(isRefused).delete())) > 0;
  }

  /** Takes back commands of one type that the server has yet to run. */
  async withdraw(type: ServerCommand['type'], isUnwanted: (row: OutboxRow) => boolean): Promise<void> {
    await this.#databases.use(({ device }) =>
      device.outbox.filter((row) => row.command.type === type && isUnwanted(row)).delete(),
    );
  }

  watchQueued(...types: ServerCommand['type'][]): Observable<OutboxRow[]> {
    const isWanted = ({ command }: OutboxRow): boolean => types.some((type) => type === command.type);
    return this.#databases.watch(({ device }) =>
      from(liveQuery(() => device.outbox.filter(isWanted).toArray())),
    );
  }
}

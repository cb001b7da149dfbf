import { liveQuery } from 'dexie';
import { combineLatest, from, map, type Observable } from 'rxjs';
import { monthOf, noUsage, type Usage, type Use, usageId } from '../../domain/documents/usage.ts';
import { enqueue } from '../device/outbox.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';

export interface MonthlyUsage extends Usage {
  /** Uses on this device that the server has yet to count. */
  queued: Usage['counts'];
}

/** The account's use of what plans limit. A visitor has none. */
export class UsageMeter {
  readonly #databases: Databases;
  readonly #accountId: string | null;

  constructor(databases: Databases, accountId: string | null) {
    this.#databases = databases;
    this.#accountId = accountId;
  }

  /** With the id of the thing made, it counts once however often it is recorded. */
  async record(use: Use, id?: string): Promise<void> {
    const accountId = this.#accountId;
    if (accountId === null) return;
    await this.#databases.use(({ device }) =>
      enqueue(device, accountId, { type: 'record-usage', use }, id && `${use}-${id}`),
    );
  }

  watch(month = monthOf(Date.now())): Observable<MonthlyUsage> {
    const counted = new Documents(this.#databases, 'usage', null).watch(usageId(month));
    const outbox = this.#databases.watch(({ device }) => from(liveQuery(() => device.outbox.toArray())));
    return combineLatest([counted, outbox]).pipe(
      map(([usage, rows]) => {
        const queued = noUsage(month).counts;
        for (const { command } of rows) if (command.type === 'record-usage') queued[command.use] += 1;
        return { month, counts: (usage ?? noUsage(month)).counts, queued };
      }),
    );
  }
}

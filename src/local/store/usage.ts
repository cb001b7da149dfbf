import { combineLatest, distinctUntilChanged, firstValueFrom, map, Observable, scan } from 'rxjs';
import { STATEMENT_ID, type Statement } from '../../domain/documents/statement.ts';
import { SUBSCRIPTION_ID, type Subscription } from '../../domain/documents/subscription.ts';
import { monthOf, noUsage, USES, type Usage, type Use, usageId } from '../../domain/documents/usage.ts';
import { type Allowance, allowanceOf, type PlanLimits } from '../../domain/plans.ts';
import type { OutboxRow } from '../device/device-database.ts';
import { siteSettings } from '../site-settings.ts';
import { type Commands, withSent } from './commands.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';

export interface MonthlyUsage extends Pick<Usage, 'month' | 'counts'> {
  /** Uses on this device that the server has yet to count. */
  queued: Usage['counts'];
}

/** As the server last said. Only the server writes either. */
export interface Billing {
  subscription: Subscription | null;
  statement: Statement;
}

const NO_STATEMENT: Statement = { payments: [], creditCents: 0, credits: [] };

const planLimits = new Observable<PlanLimits | undefined>((subscriber) => {
  const tell = (): void => subscriber.next(siteSettings.get().planLimits);
  tell();
  return siteSettings.subscribe(tell);
}).pipe(distinctUntilChanged());

/** The account's use of what plans limit. A visitor has none. */
export class UsageMeter {
  readonly #databases: Databases;
  readonly #commands: Commands;

  constructor(databases: Databases, commands: Commands) {
    this.#databases = databases;
    this.#commands = commands;
  }

  /** With the id of the thing made, it counts once however often it is recorded. */
  record(use: Use, id?: string): Promise<void> {
    return this.#commands.send({ type: 'record-usage', use }, id && `${use}-${id}`);
  }

  watch(month = monthOf(Date.now())): Observable<MonthlyUsage> {
    const counted = new Documents(this.#databases, 'usage', null).watch(usageId(month));
    const start = { usage: noUsage(month), uncounted: [] as OutboxRow[] };
    return combineLatest([counted, this.#commands.watchQueued('record-usage')]).pipe(
      scan((earlier, [record, rows]) => {
        const usage = record ?? start.usage;
        const uncounted = withSent(earlier.uncounted, rows).filter(
          ({ key }) => !usage.latestKeys.includes(key),
        );
        return { usage, uncounted };
      }, start),
      map(({ usage, uncounted }) => {
        const queued = noUsage(month).counts;
        for (const { command } of uncounted) if (command.type === 'record-usage') queued[command.use] += 1;
        return { month, counts: usage.counts, queued };
      }),
    );
  }

  /** Whether the use under this key is queued, or among this month's latest. */
  watchCounted(key: string, month = monthOf(Date.now())): Observable<boolean> {
    const counted = new Documents(this.#databases, 'usage', null).watch(usageId(month));
    const queued = this.#commands.watchQueued('record-usage').pipe(scan(withSent, []));
    return combineLatest([counted, queued]).pipe(
      map(([usage, rows]) => usage?.latestKeys.includes(key) || rows.some((row) => row.key === key)),
    );
  }

  watchSubscription(): Observable<Subscription | null> {
    return new Documents(this.#databases, 'subscription', null).watch(SUBSCRIPTION_ID);
  }

  watchBilling(): Observable<Billing> {
    const statements = new Documents(this.#databases, 'statement', null).watch(STATEMENT_ID);
    return combineLatest([this.watchSubscription(), statements]).pipe(
      map(([subscription, statement]) => ({ subscription, statement: statement ?? NO_STATEMENT })),
    );
  }

  /** By what the server last said, less what this device has used since. */
  watchAllowance(month = monthOf(Date.now())): Observable<Allowance> {
    return combineLatest([this.watchSubscription(), this.watch(month), planLimits]).pipe(
      map(([standing, { counts, queued }, limits]) => {
        const used = { ...counts };
        for (const use of USES) used[use] += queued[use];
        return allowanceOf(standing, used, limits);
      }),
    );
  }

  allowance(): Promise<Allowance> {
    return firstValueFrom(this.watchAllowance());
  }

  async left(use: Use): Promise<number> {
    return (await this.allowance()).left[use];
  }
}

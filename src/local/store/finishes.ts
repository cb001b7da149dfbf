import { combineLatest, firstValueFrom, map, type Observable, scan, shareReplay } from 'rxjs';
import type { CommandOf } from '../../domain/api/commands.ts';
import { type FinishConsent, finishConsentId, finishId } from '../../domain/documents/finish.ts';
import { sameJson } from '../../domain/sync/same-json.ts';
import type { OutboxRow } from '../device/device-database.ts';
import { type Commands, withSent } from './commands.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';
import { concerns, type FinishStanding, standingOf, type VersionRef } from './finish-standing.ts';

/** Null until she has answered. */
export type FinishAnswer = Pick<FinishConsent, 'providerId'> | null;

/** A record, and the commands that it does not show yet: those queued, and those sent since it last changed. */
function withUnheard<T>(
  records: Observable<T>,
  queued: Observable<OutboxRow[]>,
): Observable<{ record: T; rows: OutboxRow[] }> {
  return combineLatest({ record: records, rows: queued }).pipe(
    scan((earlier, { record, rows }) => ({
      record,
      rows: sameJson(record, earlier.record) ? withSent(earlier.rows, rows) : rows,
    })),
  );
}

/** The photoreal pictures of her versions, and her consent to them. Asking and cancelling both work offline. */
export class Finishes {
  readonly #records: Documents<'finish'>;
  readonly #consents: Documents<'finish-consent'>;
  readonly #designs: Documents<'design'>;
  readonly #commands: Commands;
  /** Each of a boutique's clients gives her own consent. */
  readonly #clientId: string | null;
  /** Shared, since every card in her library watches a finish. */
  readonly #queued: Observable<OutboxRow[]>;

  constructor(databases: Databases, commands: Commands, clientId: string | null) {
    this.#records = new Documents(databases, 'finish', clientId);
    this.#consents = new Documents(databases, 'finish-consent', clientId);
    this.#designs = new Documents(databases, 'design', clientId);
    this.#clientId = clientId;
    this.#commands = commands;
    this.#queued = commands
      .watchQueued('request-finish', 'cancel-finish', 'set-finish-consent', 'delete-photo')
      .pipe(
        map((rows) => this.#withoutOthersAnswers(rows)),
        shareReplay({ bufferSize: 1, refCount: true }),
      );
  }

  /** Null for a version that she has never asked to have finished. */
  watch(version: VersionRef): Observable<FinishStanding | null> {
    const queued = this.#queued.pipe(map((rows) => rows.filter((row) => concerns(version, row))));
    return withUnheard(this.#records.watch(finishId(version)), queued).pipe(
      map(({ record, rows }) => standingOf(record, rows)),
    );
  }

  get(version: VersionRef): Promise<FinishStanding | null> {
    return firstValueFrom(this.watch(version));
  }

  /** Add the guides to the store first, so that they are uploaded first. */
  async request(request: Omit<CommandOf<'request-finish'>, 'type'>): Promise<void> {
    await this.#commands.withdraw('request-finish', (row) => row.refusal !== null && concerns(request, row));
    await this.#commands.send({ type: 'request-finish', ...request });
  }

  /** A request that is still here never leaves. It may be on its way already, so the server is told as well. */
  async cancel({ designId, versionId }: VersionRef): Promise<void> {
    await this.#commands.withdraw('request-finish', (row) => concerns({ designId, versionId }, row));
    await this.#commands.send({ type: 'cancel-finish', designId, versionId });
  }

  watchAnswer(): Observable<FinishAnswer> {
    const queued = this.#commands
      .watchQueued('set-finish-consent')
      .pipe(map((rows) => this.#withoutOthersAnswers(rows)));
    return withUnheard(this.#consents.watch(finishConsentId(this.#clientId)), queued).pipe(
      map(({ record, rows }) => {
        const command = rows.findLast(({ refusal }) => !refusal)?.command;
        return command?.type === 'set-finish-consent' ? command : record;
      }),
    );
  }

  answer(): Promise<FinishAnswer> {
    return firstValueFrom(this.watchAnswer());
  }

  agreeTo(providerId: string): Promise<void> {
    return this.#answer(providerId);
  }

  /** Also her "Not now". Requests that are still here would reach the server ahead of it, so they go. */
  async withdraw(): Promise<void> {
    const hers = new Set((await this.#designs.list()).map(({ id }) => id));
    await this.#commands.withdraw(
      'request-finish',
      ({ command }) => 'designId' in command && hers.has(command.designId ?? ''),
    );
    await this.#answer(null);
  }

  #answer(providerId: string | null): Promise<void> {
    const clientId = this.#clientId;
    return this.#commands.send({ type: 'set-finish-consent', providerId, ...(clientId && { clientId }) });
  }

  #withoutOthersAnswers(rows: OutboxRow[]): OutboxRow[] {
    return rows.filter(
      ({ command }) => command.type !== 'set-finish-consent' || (command.clientId ?? null) === this.#clientId,
    );
  }
}

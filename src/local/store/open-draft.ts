import {
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  map,
  type Observable,
  type Subscription,
} from 'rxjs';
import {
  DRAFT_LIFETIME_MS,
  type Draft,
  draftSchema,
  EMPTY_DRAFT,
  MAX_MESSAGE_LENGTH,
} from '../../domain/documents/draft.ts';
import type { Saved } from '../../domain/documents/synced-document.ts';
import { sameJson } from '../../domain/sync/same-json.ts';
import type { DraftChoiceRow } from '../device/device-database.ts';
import { StorageError } from '../storage-error.ts';
import type { Databases } from './databases.ts';
import type { Documents } from './documents.ts';

export interface DraftState {
  draft: Draft;
  /** Why the latest changes are only in memory. They are tried again with the next change. */
  saveError: Error | null;
}

/** The draft this device is working on. Changes show at once and are saved behind her. */
export class OpenDraft {
  readonly #drafts: Documents<'draft'>;
  readonly #databases: Databases;
  readonly #state = new BehaviorSubject<DraftState>({ draft: EMPTY_DRAFT, saveError: null });
  readonly #subscription: Subscription;
  #choice: DraftChoiceRow;
  #stored: Saved<Draft> | undefined;
  #unsaved: Partial<Draft> = {};
  #queue: Promise<unknown> = Promise.resolve();

  static async restore(drafts: Documents<'draft'>, databases: Databases, scope: string): Promise<OpenDraft> {
    const choice = (await databases.use(({ device }) => device.draftChoices.get(scope))) ?? {
      scope,
      draftId: null,
      chosenAt: 0,
    };
    const open = new OpenDraft(drafts, databases, choice);
    await open.#refresh();
    return open;
  }

  private constructor(drafts: Documents<'draft'>, databases: Databases, choice: DraftChoiceRow) {
    this.#drafts = drafts;
    this.#databases = databases;
    this.#choice = choice;
    this.#subscription = drafts.watchList().subscribe({
      next: () => void this.#inTurn(() => this.#refresh()).catch(() => undefined),
      // She has been told of the fault, and what she types stays in memory.
      error: () => undefined,
    });
  }

  get value(): Draft {
    return this.#state.value.draft;
  }

  get state(): DraftState {
    return this.#state.value;
  }

  watch(): Observable<DraftState> {
    return this.#state.asObservable();
  }

  watchSaveFailed(): Observable<boolean> {
    return this.#state.pipe(
      map(({ saveError }) => saveError !== null),
      distinctUntilChanged(),
    );
  }

  /** Every other draft that has something in it, last changed first. */
  watchEarlier(): Observable<Saved<Draft>[]> {
    const openId = this.#state.pipe(
      map(() => this.#stored?.id),
      distinctUntilChanged(),
    );
    return combineLatest([this.#drafts.watchList(), openId]).pipe(
      map(([drafts, open]) =>
        drafts
          .filter((draft) => draft.id !== open && !sameJson(draftSchema.parse(draft), EMPTY_DRAFT))
          .sort((a, b) => b.updatedAt - a.updatedAt),
      ),
    );
  }

  /** Opens an earlier draft, or for null an empty one. The one that was open becomes an earlier draft. */
  async reopen(id: string | null): Promise<void> {
    await this.flush();
    await this.#inTurn(async () => {
      // A Generate that she pressed days ago must not start by itself.
      const stored = id === null ? undefined : await this.#drafts.update(id, { generateRequested: false });
      await this.#choose(id);
      this.#stored = stored;
      this.#publish(null);
    });
  }

  /** Every keystroke is saved, because a page that is closing cannot finish a write. */
  update(changes: Partial<Draft>): void {
    const message = changes.message?.slice(0, MAX_MESSAGE_LENGTH);
    this.#unsaved = { ...this.#unsaved, ...changes, ...(message !== undefined && { message }) };
    this.#publish(this.state.saveError);
    this.flush().catch(() => undefined);
  }

  /** Resolves once every change so far is saved. */
  flush(): Promise<void> {
    return this.#inTurn(async () => {
      const saving = this.#unsaved;
      if (Object.keys(saving).length === 0) return;
      try {
        this.#stored = await this.#save(saving);
        if (this.#unsaved === saving) this.#unsaved = {};
        this.#publish(null);
      } catch (error) {
        if (error instanceof Error) this.#publish(error);
        throw error;
      }
    });
  }

  /** Deletes the draft and starts an empty one. */
  clear(): Promise<void> {
    this.#unsaved = {};
    return this.#inTurn(async () => {
      await this.#choose(null);
      if (this.#stored) await this.#drafts.remove(this.#stored.id);
      this.#stored = undefined;
      this.#publish(null);
    });
  }

  async close(): Promise<void> {
    this.#subscription.unsubscribe();
    await this.flush();
  }

  async #save(changes: Partial<Draft>): Promise<Saved<Draft>> {
    const saved = await this.#write(changes);
    if (saved.id !== this.#choice.draftId) await this.#choose(saved.id);
    return saved;
  }

  async #write(changes: Partial<Draft>): Promise<Saved<Draft>> {
    try {
      if (this.#stored) return await this.#drafts.update(this.#stored.id, changes);
    } catch (error) {
      // Deleted elsewhere while she was typing: what she sees becomes a new draft.
      if (!(error instanceof StorageError && error.code === 'document-missing')) throw error;
    }
    return this.#drafts.create(this.value);
  }

  async #choose(draftId: string | null): Promise<void> {
    this.#choice = { ...this.#choice, draftId, chosenAt: Date.now() };
    await this.#databases.use(({ device }) => device.draftChoices.put(this.#choice));
  }

  /** Follows other tabs and devices, but never swaps the draft for another while she is typing in it. */
  async #refresh(): Promise<void> {
    const next = draftToRestore(await this.#drafts.list(), this.#choice, this.#stored?.id);
    if (next?.id !== this.#stored?.id && Object.keys(this.#unsaved).length > 0) return;
    this.#stored = next;
    this.#publish(this.state.saveError);
  }

  #publish(saveError: Error | null): void {
    this.#state.next({ draft: { ...draftSchema.parse(this.#stored ?? {}), ...this.#unsaved }, saveError });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => undefined);
    return turn;
  }
}

/**
 * The draft on screen; else, if under a day old, the one this device chose, its copy if it was deleted
 * elsewhere, or one written elsewhere since.
 */
function draftToRestore(
  drafts: Saved<Draft>[],
  choice: DraftChoiceRow,
  onScreenId: string | undefined,
): Saved<Draft> | undefined {
  const isRecent = (time: number): boolean => Date.now() - time < DRAFT_LIFETIME_MS;
  const fresh = drafts.filter(
    ({ id, updatedAt }) => isRecent(updatedAt) || (id === choice.draftId && isRecent(choice.chosenAt)),
  );
  fresh.sort((a, b) => b.updatedAt - a.updatedAt);
  return (
    drafts.find(({ id }) => id === onScreenId) ??
    fresh.find(({ id }) => id === choice.draftId) ??
    fresh.find(({ copyOf }) => copyOf !== null && copyOf === choice.draftId) ??
    fresh.find(({ updatedAt }) => updatedAt > choice.chosenAt)
  );
}

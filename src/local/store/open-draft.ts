import { BehaviorSubject, type Observable, type Subscription } from 'rxjs';
import {
  DRAFT_LIFETIME_MS,
  type Draft,
  draftSchema,
  EMPTY_DRAFT,
  MAX_MESSAGE_LENGTH,
} from '../../domain/documents/draft.ts';
import type { Saved } from '../../domain/documents/synced-document.ts';
import type { DeviceDatabase, DraftChoiceRow } from '../device/device-database.ts';
import { rethrowAsStorageError, StorageError } from '../storage-error.ts';
import type { Documents } from './documents.ts';

export interface DraftState {
  draft: Draft;
  /** Why the latest changes are only in memory. They are tried again with the next change. */
  saveError: Error | null;
}

/** The draft this device is working on. Changes show at once and are saved behind her. */
export class OpenDraft {
  readonly #drafts: Documents<'draft'>;
  readonly #device: DeviceDatabase;
  readonly #state = new BehaviorSubject<DraftState>({ draft: EMPTY_DRAFT, saveError: null });
  readonly #subscription: Subscription;
  #choice: DraftChoiceRow;
  #stored: Saved<Draft> | undefined;
  #unsaved: Partial<Draft> = {};
  #queue: Promise<unknown> = Promise.resolve();

  static async restore(
    drafts: Documents<'draft'>,
    device: DeviceDatabase,
    scope: string,
  ): Promise<OpenDraft> {
    const choice = (await device.draftChoices.get(scope)) ?? { scope, draftId: null, chosenAt: 0 };
    const open = new OpenDraft(drafts, device, choice);
    await open.#refresh();
    return open;
  }

  private constructor(drafts: Documents<'draft'>, device: DeviceDatabase, choice: DraftChoiceRow) {
    this.#drafts = drafts;
    this.#device = device;
    this.#choice = choice;
    this.#subscription = drafts.watchList().subscribe(() => {
      this.#inTurn(() => this.#refresh()).catch(() => undefined);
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
    await this.#device.draftChoices.put(this.#choice).catch(rethrowAsStorageError);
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
  const fresh = drafts.filter(({ updatedAt }) => Date.now() - updatedAt < DRAFT_LIFETIME_MS);
  fresh.sort((a, b) => b.updatedAt - a.updatedAt);
  return (
    drafts.find(({ id }) => id === onScreenId) ??
    fresh.find(({ id }) => id === choice.draftId) ??
    fresh.find(({ copyOf }) => copyOf !== null && copyOf === choice.draftId) ??
    fresh.find(({ updatedAt }) => updatedAt > choice.chosenAt)
  );
}

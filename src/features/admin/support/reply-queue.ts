import { BehaviorSubject } from 'rxjs';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { isRefusal } from '../../../local/api/api-error.ts';
import { type Attachment, type UnsentReply, unsentReplies } from '../../../local/saved/message-drafts.ts';
import { currentOwner } from '../../../local/saved/saved-record.ts';
import type { Retrier } from '../../../local/sync/retrier.ts';

type Change = (replies: UnsentReply[]) => UnsentReply[];

/** Replies on their way, in order. They outlast a reload, and the server takes each id once, whichever tab sends it. */
export class ReplyQueue {
  readonly replies = new BehaviorSubject<UnsentReply[]>([]);
  readonly #owner = currentOwner();
  readonly #retrier: Retrier;
  readonly #onSent: () => Promise<void>;
  #turn: Promise<unknown>;

  /** A reply stays listed until `onSent` has fetched it back, so that it never blinks. */
  constructor(retrier: Retrier, onSent: () => Promise<void>) {
    this.#retrier = retrier;
    this.#onSent = onSent;
    this.#turn = unsentReplies.restore(this.#owner).then((kept) => {
      const held = this.replies.value;
      const earlier = (kept?.value ?? []).filter(({ id }) => !held.some((each) => each.id === id));
      this.replies.next([...earlier, ...held]);
    });
    this.#sendAll();
  }

  async add(reply: UnsentReply): Promise<void> {
    await this.#change((replies) => [...replies, reply]);
    this.#sendAll();
  }

  async retry(id: string): Promise<void> {
    await this.#setRefusal(id, null);
    this.#sendAll();
  }

  remove(id: string): Promise<void> {
    return this.#change((replies) => replies.filter((each) => each.id !== id));
  }

  #sendAll(): void {
    const drain = async (): Promise<void> => {
      for (let reply = this.#next(); reply; reply = this.#next()) await this.#send(reply);
    };
    // It rejects only when the console closes.
    this.#turn = this.#turn.then(() => this.#retrier.persist(drain)).catch(() => undefined);
  }

  #next(): UnsentReply | undefined {
    return this.#retrier.stopped.aborted ? undefined : this.replies.value.find(({ refusal }) => !refusal);
  }

  async #send({ id, threadId, text, pictures }: UnsentReply): Promise<void> {
    try {
      await postAsStaff(`/threads/${threadId}/messages`, {
        id,
        message: text,
        pictures: pictures.map(base64Of),
      });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return this.#setRefusal(id, error.message);
    }
    await this.#onSent();
    await this.remove(id);
  }

  #setRefusal(id: string, refusal: string | null): Promise<void> {
    return this.#change((replies) => replies.map((each) => (each.id === id ? { ...each, refusal } : each)));
  }

  /** The stored list is changed apart from this tab's, since it may hold another tab's replies too. */
  async #change(change: Change): Promise<void> {
    this.replies.next(change(this.replies.value));
    await unsentReplies.revise(this.#owner, (kept) => ({ value: change(kept?.value ?? []) }));
  }
}

function base64Of({ bytes }: Attachment): string {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
}

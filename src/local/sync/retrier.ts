import { needsSignIn } from '../api/api-error.ts';

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 30_000;

/** Repeats requests with back-off until they are answered, it is stopped, or the server asks for a sign-in. */
export class Retrier {
  readonly #stopper = new AbortController();
  readonly #sleepers = new Set<() => void>();
  readonly #onNeedsSignIn: (() => void) | undefined;

  constructor(onNeedsSignIn?: () => void) {
    this.#onNeedsSignIn = onNeedsSignIn;
  }

  get stopped(): AbortSignal {
    return this.#stopper.signal;
  }

  /** Whether any request has failed and is waiting to be repeated. */
  get isWaiting(): boolean {
    return this.#sleepers.size > 0;
  }

  /** Rejects only once stopped. A long-lived request calls `progressed` to start the back-off afresh. */
  async persist<T>(request: (progressed: () => void) => Promise<T>): Promise<T> {
    let failures = 0;
    const progressed = (): void => {
      failures = 0;
    };
    for (;;) {
      this.stopped.throwIfAborted();
      try {
        return await request(progressed);
      } catch (error) {
        if (needsSignIn(error) && !this.stopped.aborted) this.#onNeedsSignIn?.();
        this.stopped.throwIfAborted();
        await this.#sleep(Math.min(FIRST_DELAY_MS * 2 ** failures++, LONGEST_DELAY_MS));
      }
    }
  }

  /** Cuts every wait short. */
  wake(): void {
    for (const wake of this.#sleepers) wake();
  }

  stop(): void {
    this.#stopper.abort();
    this.wake();
  }

  #sleep(longestMs: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#sleepers.delete(wake);
        resolve();
      };
      // Spread out, so that a restarted server does not meet every device at once.
      const timer = setTimeout(wake, longestMs * (0.5 + Math.random() / 2));
      this.#sleepers.add(wake);
    });
  }
}

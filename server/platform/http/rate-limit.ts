const WINDOW_MS = 60_000;

/** Counts each caller's attempts, a minute at a time. It holds no more than one minute's callers. */
export class RateLimit {
  readonly #perMinute: number;
  readonly #counts = new Map<string, number>();
  #windowEnd = 0;

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  /** Counts an attempt. Gives the seconds to wait, or 0 if it is within the limit. */
  take(caller: string): number {
    const now = Date.now();
    if (now >= this.#windowEnd) {
      this.#counts.clear();
      this.#windowEnd = now + WINDOW_MS;
    }
    const count = (this.#counts.get(caller) ?? 0) + 1;
    this.#counts.set(caller, count);
    return count > this.#perMinute ? Math.ceil((this.#windowEnd - now) / 1000) : 0;
  }
}

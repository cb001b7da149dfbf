/** Runs an account's money matters one at a time. Otherwise an older answer from Stripe could be stored over a newer. */
export class Turns {
  readonly #last = new Map<string, Promise<unknown>>();

  take<T>(accountId: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#last.get(accountId) ?? Promise.resolve()).then(work);
    const release = (): void => {
      if (this.#last.get(accountId) === done) this.#last.delete(accountId);
    };
    const done = result.then(release, release);
    this.#last.set(accountId, done);
    return result;
  }
}

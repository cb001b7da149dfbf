/**
 * Runs `work` in one tab or service worker at a time. A plain-HTTP address has no Web Locks,
 * so the work must also be safe to repeat.
 */
export async function withLock<T>(name: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  const locks = globalThis.navigator?.locks;
  return locks ? await locks.request(name, { signal }, work) : work();
}

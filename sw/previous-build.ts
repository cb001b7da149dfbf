const PREVIOUS_CACHE = 'toile-previous';

/**
 * Takes out of `cacheNames` whatever this build doesn't list. A tab that is still running the last build may yet ask
 * for its lazy files, with or without a network, so those are set aside until the next update.
 */
export async function retirePreviousBuild(cacheNames: string[], currentKeys: string[]): Promise<void> {
  const current = new Set(currentKeys);
  await caches.delete(PREVIOUS_CACHE);
  const previous = await caches.open(PREVIOUS_CACHE);
  for (const name of cacheNames) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (current.has(request.url)) continue;
      const response = new URL(request.url).pathname.startsWith('/assets/') && (await cache.match(request));
      // With no room for it, the server still has it.
      if (response) await previous.put(request, response).catch(() => undefined);
      await cache.delete(request);
    }
  }
}

export function matchPreviousBuild(request: Request): Promise<Response | undefined> {
  return caches.match(request, { cacheName: PREVIOUS_CACHE, ignoreSearch: true, ignoreVary: true });
}

import { clientsClaim } from 'workbox-core';
import { cacheApp } from './caching.ts';

declare const self: ServiceWorkerGlobalScope;

cacheApp(self.__WB_MANIFEST);
clientsClaim();

// A new version waits until she accepts it; workbox-window then sends this.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

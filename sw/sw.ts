import { clientsClaim } from 'workbox-core';
import { drainForms, FORMS_SYNC_TAG } from '../src/local/device/form-queue.ts';
import { OUTBOX_SYNC_TAG } from '../src/local/device/outbox.ts';
import { drainSignedInOutbox } from './background-sync.ts';
import { cacheApp } from './caching.ts';
import { receiveSharedPhotos } from './share-target.ts';

declare const self: ServiceWorkerGlobalScope;

declare global {
  interface ServiceWorkerGlobalScopeEventMap {
    sync: ExtendableEvent & { tag: string };
  }
}

cacheApp(self.__WB_MANIFEST);
receiveSharedPhotos();
clientsClaim();

// A new version waits until she accepts it; workbox-window then sends this.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

self.addEventListener('sync', (event) => {
  if (event.tag === OUTBOX_SYNC_TAG) event.waitUntil(drainSignedInOutbox());
  if (event.tag === FORMS_SYNC_TAG) event.waitUntil(drainForms());
});

import { drainForms, FORMS_SYNC_TAG } from '../device/form-queue.ts';

import { dropOldFormDrafts } from './drafts.ts';

const RETRY_MS = 30_000;

let retry: ReturnType<typeof setTimeout> | undefined;

/** Sends what earlier visits left waiting, now and whenever the connection returns. */
export function watchQueuedForms(): void {
  addEventListener('online', sendQueuedForms);
  sendQueuedForms();
  void dropOldFormDrafts();
}

/** By this tab while it is open, and afterwards by the service worker where the browser allows it. */
export function sendLater(): void {
  clearTimeout(retry);
  retry = setTimeout(sendQueuedForms, RETRY_MS);
  void requestBackgroundSync().catch(() => undefined);
}

function sendQueuedForms(): void {
  if (navigator.onLine) drainForms().catch(sendLater);
}

async function requestBackgroundSync(): Promise<void> {
  const registration:
    | (ServiceWorkerRegistration & { sync?: { register(tag: string): Promise<void> } })
    | undefined = await navigator.serviceWorker?.ready;
  await registration?.sync?.register(FORMS_SYNC_TAG);
}

import { peekCurrent } from './store/current-store.ts';

const TAKE_OVER_TIMEOUT_MS = 5000;

/**
 * Registers the service worker in a built app. `offerUpdate` is called when a new version is waiting, with
 * the function that saves her draft and reloads into it. Otherwise it takes over once every tab is closed.
 */
export async function registerServiceWorker(
  offerUpdate?: (accept: () => Promise<void>) => void,
): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('/sw.js');

  async function accept(): Promise<void> {
    await peekCurrent()?.workspace.flush();
    workbox.addEventListener('controlling', () => location.reload());
    // Another tab may have accepted already, and then no 'controlling' event comes.
    setTimeout(() => location.reload(), TAKE_OVER_TIMEOUT_MS);
    workbox.messageSkipWaiting();
  }

  workbox.addEventListener('waiting', () => offerUpdate?.(accept));
  // The app works without one, as in a browser that blocks them.
  await workbox.register().catch((error) => console.warn('The app will not work offline', error));
}

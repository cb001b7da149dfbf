import { listenForInstall } from './offline/install.ts';
import { markOfflineUnsupported } from './offline/offline-studio.ts';
import { watchForUpdates } from './offline/update.ts';

function giveUpIfUncontrolled(): void {
  if (!navigator.serviceWorker.controller) markOfflineUnsupported();
}

/** Call once, at start. The app works without a service worker, though not offline. */
export async function registerServiceWorker(): Promise<void> {
  listenForInstall();
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return markOfflineUnsupported();
  try {
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox('/sw.js');
    watchForUpdates(workbox);
    workbox.addEventListener('redundant', giveUpIfUncontrolled);
    await workbox.register();
  } catch (error) {
    console.warn('The app will not work offline', error);
    giveUpIfUncontrolled();
  }
}

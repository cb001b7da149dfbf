import { cacheNames } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst, StaleWhileRevalidate } from 'workbox-strategies';
import type { StudioFile, StudioMessage } from '../src/local/device/studio-files.ts';
import { answerPages } from './pages.ts';
import { matchPreviousBuild, retirePreviousBuild } from './previous-build.ts';
import { STUDIO_CACHE, StudioCache } from './studio-cache.ts';

declare const self: ServiceWorkerGlobalScope;

type BuildFile = string | PrecacheEntry | StudioFile;

/** The API, and anything named like a file, is never answered with the shell. */
const NOT_A_PAGE = [/^\/api(\/|\?|$)/, /^[^?]*\.\w+(\?|$)/];

function isStudioFile(file: BuildFile): file is StudioFile {
  return typeof file === 'object' && 'studio' in file;
}

/** The shell is cached at install, the studio when she first uses it or asks, and each extra once it is used. */
export function cacheApp(files: BuildFile[]): void {
  const shell = new PrecacheController();
  shell.addToCacheList(files.filter((file) => !isStudioFile(file)));
  const studio = new StudioCache(files.filter(isStudioFile));

  self.addEventListener('install', (event) => {
    event.waitUntil(Promise.all([shell.install(event), updateStudio(studio)]));
  });
  self.addEventListener('activate', (event) => {
    const keys = [...shell.getURLsToCacheKeys().values(), ...studio.keys];
    event.waitUntil(retirePreviousBuild([cacheNames.precache, STUDIO_CACHE], keys));
  });
  self.addEventListener('message', (event) => answerPage(event, studio));

  // First, or the precache would answer / with index.html.
  const pages = answerPages(shell.createHandlerBoundToURL('/index.html'));
  registerRoute(new NavigationRoute(pages, { denylist: NOT_A_PAGE }));
  registerRoute(new PrecacheRoute(shell));
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && studio.has(url.pathname),
    ({ request }) => studio.respond(request),
  );
  cacheExtrasOnUse();
}

/** A studio that worked offline must still do so after an update, so a failed download fails the install. */
async function updateStudio(studio: StudioCache): Promise<void> {
  if (!self.registration.active || !(await studio.isInUse())) return;
  await studio.keepAll();
  // Want of room would fail every later update too, so that alone is let through.
  if ((await studio.progress()).state === 'unreachable') throw new Error('The studio could not be fetched.');
}

function answerPage(event: ExtendableMessageEvent, studio: StudioCache): void {
  const type: StudioMessage | undefined = event.data?.type;
  if (type !== 'KEEP_STUDIO' && type !== 'STUDIO_PROGRESS') return;
  if (type === 'KEEP_STUDIO') event.waitUntil(studio.keepAll());
  event.waitUntil(studio.progress().then((progress) => event.ports[0]?.postMessage(progress)));
}

function cacheExtrasOnUse(): void {
  // Names under /assets/ carry a hash of their content, so a cached one is never out of date.
  const extras = new CacheFirst({
    cacheName: 'toile-assets',
    plugins: [new ExpirationPlugin({ maxEntries: 60, purgeOnQuotaError: true })],
  });
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith('/assets/'),
    async (options) => (await matchPreviousBuild(options.request)) ?? extras.handle(options),
  );
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && /^\/(images|icons)\//.test(url.pathname),
    new StaleWhileRevalidate({
      cacheName: 'toile-images',
      plugins: [new ExpirationPlugin({ maxEntries: 300, purgeOnQuotaError: true })],
    }),
  );
}

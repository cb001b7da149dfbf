import { ExpirationPlugin } from 'workbox-expiration';
import { cleanupOutdatedCaches, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst, StaleWhileRevalidate } from 'workbox-strategies';

/** The API, and anything named like a file, is never answered with the shell. */
const NOT_A_PAGE = [/^\/api(\/|\?|$)/, /^[^?]*\.\w+(\?|$)/];

/** Two tiers: the shell at install, and everything heavier when it is first used. */
export function cacheApp(shell: Parameters<typeof precacheAndRoute>[0]): void {
  precacheAndRoute(shell);
  cleanupOutdatedCaches();
  registerRoute(new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: NOT_A_PAGE }));

  // Names under /assets/ carry a hash of their content, so a cached one is never out of date.
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith('/assets/'),
    new CacheFirst({ cacheName: 'toile-assets', plugins: [new ExpirationPlugin({ maxEntries: 60 })] }),
  );
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && /^\/(images|icons)\//.test(url.pathname),
    new StaleWhileRevalidate({
      cacheName: 'toile-images',
      plugins: [new ExpirationPlugin({ maxEntries: 300, purgeOnQuotaError: true })],
    }),
  );
}

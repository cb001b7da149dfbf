import { createRouter, type LocationRewrite, type Router, type RouterHistory } from '@tanstack/react-router';
import { hasPrefix } from './domain/metadata/pages.ts';
import type { LaunchMode } from './domain/site-settings.ts';
import { ErrorPage } from './features/recovery/error-page.tsx';
import { NotFoundPage } from './features/shell/not-found-page.tsx';
import { routeTree } from './route-tree.gen.ts';
import { PageLoading } from './ui/spinner.tsx';

declare module '@tanstack/react-router' {
  interface Register {
    router: Router<typeof routeTree>;
  }
}

const NEVER_PREFIXED = /^\/(auth|dashboard)(\/|$)/;

/** Once she has come in under /app, the site's links keep her there. */
const UNDER_APP: LocationRewrite = {
  input({ url }): URL {
    if (hasPrefix(url.pathname)) url.pathname = url.pathname.slice('/app'.length);
    return url;
  },
  output({ url }): URL {
    if (!NEVER_PREFIXED.test(url.pathname)) url.pathname = `/app${url.pathname}`.replace(/\/$/, '');
    return url;
  },
};

/** She can read on before the scripts arrive, and the router's first render must not take her back to the top. */
function unlessAlreadyScrolled(): () => boolean {
  let renders = 0;
  return () => {
    renders += 1;
    return renders > 1 || scrollY === 0;
  };
}

export function createAppRouter(history: RouterHistory, launchMode: LaunchMode): Router<typeof routeTree> {
  const isPrefixed = hasPrefix(history.location.pathname);
  return createRouter({
    routeTree,
    history,
    rewrite: isPrefixed ? UNDER_APP : undefined,
    // Before launch, /app is the way to the home page.
    context: { opensOnLanding: launchMode === 'pre-launch' && !isPrefixed },
    caseSensitive: true,
    notFoundMode: 'root',
    defaultPreload: 'intent',
    defaultErrorComponent: ErrorPage,
    defaultNotFoundComponent: NotFoundPage,
    defaultPendingComponent: PageLoading,
    // On the server it would write an inline script, which the content security policy forbids.
    scrollRestoration: !import.meta.env.SSR && unlessAlreadyScrolled(),
  });
}

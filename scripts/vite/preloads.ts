import type { ResolveModulePreloadDependenciesFn } from 'vite';

const ENTRY = /^assets\/index-/;
/** The home page's faces, the studio, sign-in, and the pages that a link opens. */
const FIRST_VISIT =
  /^assets\/(-home|-landing|-workspace|open-workspace|design|auth|waitlist-(?!thank)|_id|_token)/;

/**
 * The entry names every file that it preloads, and the home page pays for each name. So it preloads only for what a
 * first visit waits on: other pages come drawn from the server, or from the service worker's cache.
 */
export const preloads: ResolveModulePreloadDependenciesFn = (file, imports, { hostId, hostType }) =>
  hostType === 'js' && ENTRY.test(hostId) && !FIRST_VISIT.test(file) ? [] : imports;

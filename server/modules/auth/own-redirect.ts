import { unescape as decodeLeniently } from 'node:querystring';
import { HttpError } from '../../platform/http/http-error.ts';

const OWN_PAGE = /^\/(?![/\\]|api(\/|$))[^\p{Cc}\\]*$/u;

/** The address of the page of ours at `target`. A path that any amount of decoding would make foreign is refused. */
export function ownRedirect(target: string, origin: string): URL {
  const [path = ''] = target.split(/[?#]/);
  if (!staysHome(path, origin)) {
    throw new HttpError(
      'invalid-request',
      'redirect: Expected the path of a page on this site, such as /design',
    );
  }
  return new URL(target, origin);
}

function staysHome(path: string, origin: string): boolean {
  // Resolving drops dot segments, which can leave two slashes at the front.
  if (!OWN_PAGE.test(path) || !OWN_PAGE.test(new URL(path, origin).pathname)) return false;
  const decoded = decodeLeniently(path);
  return decoded === path || staysHome(decoded, origin);
}

import { guarded } from '../../domain/parser.ts';
import { isObject } from '../../domain/sync/same-json.ts';
import { remembered } from './remembered.ts';

const LIFETIME_MS = 24 * 60 * 60 * 1000;
const ANY_ORIGIN = 'http://toile.invalid';

const stored = remembered(
  'toile.auth-redirect',
  guarded(
    (value): value is { path: unknown; storedAt: number } =>
      isObject(value) && typeof value.storedAt === 'number',
  ),
);

/** The path, query and fragment of `target` if it is a page of ours other than /auth. */
export function ownPath(target: unknown): string | undefined {
  if (typeof target !== 'string' || !target.startsWith('/')) return undefined;
  try {
    const { origin, pathname, search, hash } = new URL(target, ANY_ORIGIN);
    const isOurs = origin === ANY_ORIGIN && !/^\/(\/|(auth|api)(\/|$))/.test(pathname);
    return isOurs ? pathname + search + hash : undefined;
  } catch {
    return undefined;
  }
}

/** Remembers where she was before going to sign in, unless that was the home page or /auth. */
export function storeAuthRedirect(target: string): void {
  const path = ownPath(target);
  if (path && !/^\/([?#]|$)/.test(path)) stored.write({ path, storedAt: Date.now() });
}

/** The stored path, once, if it is under a day old. */
export function takeAuthRedirect(): string | undefined {
  const redirect = stored.read();
  clearAuthRedirect();
  return redirect && Date.now() - redirect.storedAt < LIFETIME_MS ? ownPath(redirect.path) : undefined;
}

export function clearAuthRedirect(): void {
  stored.write(undefined);
}

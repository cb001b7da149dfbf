import type { AuthSearch } from './auth-search.ts';

/** They turn a visitor away, so she waits on /auth and goes on to them afterwards. */
const NEEDS_ACCOUNT = /^\/(app\/)?(design-results|dashboard|account|admin)([/?#]|$)/;

/** The address whose confirmation the page is waiting for. */
export function awaitedEmail({ awaitingConfirmation, email }: AuthSearch): string | undefined {
  return awaitingConfirmation === true && typeof email === 'string' && email ? email : undefined;
}

/** Where she waits for the confirmation of `email`, on her way to `target`. */
export function withWait(target: string, email: string): string {
  const place = NEEDS_ACCOUNT.test(target) ? `/auth?${new URLSearchParams({ redirect: target })}` : target;
  return changeQuery(place, (query) => {
    query.set('awaitingConfirmation', 'true');
    query.set('email', email);
  });
}

export function withoutWait(href: string): string {
  return changeQuery(href, (query) => {
    query.delete('awaitingConfirmation');
    query.delete('email');
  });
}

function changeQuery(href: string, change: (query: URLSearchParams) => void): string {
  const url = new URL(href, 'http://toile.invalid');
  change(url.searchParams);
  return url.pathname + url.search + url.hash;
}

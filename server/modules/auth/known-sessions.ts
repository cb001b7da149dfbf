import type { Database } from '../../platform/database/tables.ts';

const MOST_REMEMBERED = 5000;

type FindSessionId = (headers: Headers) => Promise<string | undefined>;

/**
 * Gives the account that a request's cookie or token belongs to. better-auth's own check takes longer than a whole
 * push, so `verify` is asked only once which session a credential names. That session's row is read on every request,
 * so signing out and expiry take effect at once.
 */
export function accountLookup(
  database: Database,
  verify: FindSessionId,
): (headers: Headers) => Promise<string | undefined> {
  const sessionIds = new Map<string, string>();
  return async (headers) => {
    const credential = `${headers.get('Authorization')}\n${headers.get('Cookie')}`;
    const id = sessionIds.get(credential) ?? (await verify(headers));
    if (!id) return undefined;
    if (sessionIds.size >= MOST_REMEMBERED) sessionIds.clear();
    sessionIds.set(credential, id);
    const session = await database
      .selectFrom('session')
      .select(['userId', 'expiresAt'])
      .where('id', '=', id)
      .executeTakeFirst();
    return session && new Date(session.expiresAt) > new Date() ? session.userId : undefined;
  };
}

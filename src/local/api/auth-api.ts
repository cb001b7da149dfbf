import type { Account } from '../../domain/api/account.ts';
import { guarded } from '../../domain/parser.ts';
import { isObject } from '../../domain/sync/same-json.ts';
import { read, sameOrigin, send } from './request.ts';

/** Signing in waits behind these requests, so on a dead connection they must give up soon. */
const briefly = (): RequestInit => ({ signal: AbortSignal.timeout(10_000) });

export function isAccount(value: unknown): value is Account {
  return isObject(value) && [value.id, value.name, value.email].every((field) => typeof field === 'string');
}

const isSignedIn = (body: unknown): body is { user: Account } => isObject(body) && isAccount(body.user);

/** The answer has more fields, which change as the session is renewed and don't belong on the device. */
function accountOf({ user: { id, name, email, role = 'customer' } }: { user: Account }): Account {
  return { id, name, email, role };
}

export async function requestSignOut(): Promise<void> {
  await send(sameOrigin, '/api/auth/sign-out', { ...briefly(), method: 'POST', keepalive: true });
}

/** Whose cookie this browser holds, if anyone's. Asking also renews it. */
export async function requestAccount(): Promise<Account | undefined> {
  const response = await send(sameOrigin, '/api/auth/get-session', briefly());
  const answer = await read(
    response,
    guarded((body): body is { user: Account } | null => body === null || isSignedIn(body)),
  );
  return answer ? accountOf(answer) : undefined;
}

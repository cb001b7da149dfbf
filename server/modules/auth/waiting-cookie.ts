import type { Context } from 'hono';
import { deleteCookie, getCookie, getSignedCookie, setSignedCookie } from 'hono/cookie';
import type { Services } from '../../services.ts';
import { PROOF_LIFE_MS } from './proofs.ts';

const NAME = 'toile.waiting';
const path = '/api/auth';

type Parts = Pick<Services, 'secrets' | 'origin'>;

const keyOf = ({ secrets }: Parts): string => `${NAME} ${secrets.sessions}`;

/** Marks a browser in which a sign-up's password was typed. */
export function markWaiting(c: Context, parts: Parts, proofId: string): Promise<void> {
  const maxAge = PROOF_LIFE_MS['sign-up'] / 1000;
  const secure = parts.origin.startsWith('https:');
  return setSignedCookie(c, NAME, proofId, keyOf(parts), {
    path,
    httpOnly: true,
    sameSite: 'Lax',
    maxAge,
    secure,
  });
}

export async function awaitedProofId(c: Context, parts: Parts): Promise<string | undefined> {
  return (await getSignedCookie(c, keyOf(parts), NAME)) || undefined;
}

export function stopWaiting(c: Context): void {
  if (getCookie(c, NAME)) deleteCookie(c, NAME, { path });
}

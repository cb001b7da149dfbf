import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Secrets } from '../../platform/secrets.ts';
import type { Reader } from './opt-outs.ts';

/** Under /api, so that the service worker leaves the page to the server. */
export const UNSUBSCRIBE_PATH = '/api/v1/unsubscribe';

function tokenOf({ sessions }: Secrets, claim: string): string {
  return `${claim}.${createHmac('sha256', sessions).update(`unsubscribe ${claim}`).digest('base64url')}`;
}

/** It never expires. The token is in the query, which is not logged. */
export function unsubscribePath(secrets: Secrets, { email, accountId }: Reader): string {
  const claim = Buffer.from(JSON.stringify({ email, accountId })).toString('base64url');
  return `${UNSUBSCRIBE_PATH}?token=${tokenOf(secrets, claim)}`;
}

/** Undefined unless we signed it. */
export function readerOf(secrets: Secrets, token: string): Reader | undefined {
  const [claim = ''] = token.split('.');
  const [given, ours] = [Buffer.from(token), Buffer.from(tokenOf(secrets, claim))];
  if (given.length !== ours.length || !timingSafeEqual(given, ours)) return undefined;
  return JSON.parse(Buffer.from(claim, 'base64url').toString());
}

import { HttpError } from '../../platform/http/http-error.ts';
import { RateLimit } from '../../platform/http/rate-limit.ts';
import type { Settings } from '../../platform/settings.ts';

const MINUTE_MS = 60_000;

/** The limits on an address hold whether or not it has an account, so meeting one tells nothing. */
export interface Limits {
  /** By route and network address. */
  callers: RateLimit;
  /** By email address or account, from anywhere. The right password clears the count. */
  passwords: RateLimit;
  /** By recipient, and by the account that asks. Each letter brings a new code, so this also bounds guesses at codes. */
  confirmations: RateLimit;
  resets: RateLimit;
}

export function createLimits(settings: Settings): Limits {
  return {
    callers: new RateLimit(settings.AUTH_ATTEMPTS_PER_MINUTE),
    passwords: new RateLimit(10, 15 * MINUTE_MS),
    confirmations: new RateLimit(5, 60 * MINUTE_MS),
    resets: new RateLimit(5, 60 * MINUTE_MS),
  };
}

export function countAttempt(limit: RateLimit, key: string): void {
  const seconds = limit.take(key);
  if (seconds === 0) return;
  const wait = seconds > 60 ? `${Math.ceil(seconds / 60)} minutes` : 'a minute';
  throw new HttpError('too-many-requests', `Too many attempts. Please wait ${wait} and try again.`, {
    'Retry-After': String(seconds),
  });
}

import type { ServerCommand } from '../../../src/domain/api/commands.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { RateLimit } from '../../platform/http/rate-limit.ts';

/** The name in the change feed that open consoles listen to. No account's id has a space. */
export const STAFF_CHANNEL = 'staff threads';

export const THREAD_COMMANDS_A_MINUTE = 120;
export const STAFF_REQUESTS_A_MINUTE = 600;

export function concernsThreads({ type }: ServerCommand): boolean {
  return ['send-message', 'read-thread', 'report-issue', 'request-quote'].includes(type);
}

/** Gives a check that refuses a caller for the rest of the minute. Queued work waits and is sent again. */
export function createPace(perMinute: number): (caller: string) => void {
  const limit = new RateLimit(perMinute);
  return (caller) => {
    const wait = limit.take(caller);
    if (wait === 0) return;
    throw new HttpError('too-many-requests', 'That is too many at once. Please wait a minute.', {
      'Retry-After': String(wait),
    });
  };
}

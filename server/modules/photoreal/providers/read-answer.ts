import { z } from 'zod';
import type { FailureKind } from './failure.ts';

/** A field that is missing, or not what was documented, should not cost us the rest of the answer. */
export function lenient<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined);
}

/** A provider's name for a fault. Anything longer or looser may be prose, and is not kept. */
export const faultCode = lenient(z.string().regex(/^[A-Za-z_.[\]]{1,48}$/));

export function describeStatus(status: number, ...codes: (string | undefined)[]): string {
  return [`HTTP ${status}`, ...codes].filter(Boolean).join(' ');
}

/** What a status means where the body says nothing more. */
export function kindOfStatus(status: number): FailureKind {
  if (status === 401 || status === 403) return 'bad-key';
  if (status === 402) return 'out-of-funds';
  if (status === 408 || status === 504) return 'timed-out';
  if (status === 429) return 'rate-limited';
  if (status === 503) return 'overloaded';
  return status >= 300 && status < 500 ? 'misconfigured' : 'broken';
}

/** `Retry-After` is in seconds, or a date. */
export function waitInHeaders(headers: Headers): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const waits = [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
  ];
  return waits.find(Number.isFinite);
}

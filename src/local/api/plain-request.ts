import type { ErrorBody } from '../../domain/api/errors.ts';
import { ApiError, unreachable } from './api-error.ts';

const TIMEOUT_MS = 20_000;

type Answer = Record<string, unknown> & Partial<ErrorBody>;

/**
 * A JSON request for the public pages, which cannot afford to load the schemas that request.ts checks with.
 * Rejects with an ApiError. An answer that isn't ours, such as a hotel's sign-in page, counts as none.
 */
export async function requestPlainly(path: string, method = 'GET', body?: object): Promise<Answer> {
  const json = body && { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(path, { method, signal: AbortSignal.timeout(TIMEOUT_MS), ...json }).catch(
    () => undefined,
  );
  const answer = (await response?.json().catch(() => undefined)) as Answer | undefined;
  if (!response || !answer) throw unreachable();
  if (response.ok) return answer;
  throw answer.error?.code
    ? new ApiError(answer.error.code, answer.error.message, response.status)
    : unreachable();
}

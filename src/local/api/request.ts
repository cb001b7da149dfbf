import type { ErrorBody } from '../../domain/api/errors.ts';
import { guarded, type Parser } from '../../domain/parser.ts';
import { isObject } from '../../domain/sync/same-json.ts';
import { ApiError, unreachable } from './api-error.ts';

/** `fetch` for paths of our server. */
export type Transport = (path: string, init: RequestInit) => Promise<Response>;

export const sameOrigin: Transport = (path, init) => fetch(path, init);

const TIMEOUT_MS = 60_000;

const errorBody = guarded((body): body is ErrorBody => {
  const error = isObject(body) && body.error;
  return isObject(error) && typeof error.code === 'string' && typeof error.message === 'string';
});

/** Rejects with an ApiError. An answer that isn't ours, such as a proxy's error page, counts as none. */
export async function send(transport: Transport, path: string, init: RequestInit = {}): Promise<Response> {
  const signal = init.signal ?? AbortSignal.timeout(TIMEOUT_MS);
  const response = await transport(path, { ...init, signal }).catch(() => undefined);
  if (!response) throw unreachable();
  if (response.ok) return response;
  const { error } = await read(response, errorBody);
  throw new ApiError(error.code, error.message, response.status);
}

export async function read<T>(response: Response, schema: Parser<T>): Promise<T> {
  const body = schema.safeParse(await response.json().catch(() => undefined));
  if (!body.success) throw unreachable();
  return body.data;
}

export function postJson(body: unknown): RequestInit {
  return { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
}

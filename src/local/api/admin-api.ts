import type { Parser } from '../../domain/parser.ts';
import { unreachable } from './api-error.ts';
import { postJson, read, sameOrigin, send } from './request.ts';

// Staff work is never kept or queued on the device. Paths are those under /api/admin.

export async function readAsStaff<T>(path: string, schema: Parser<T>): Promise<T> {
  return read(await send(sameOrigin, `/api/admin${path}`), schema);
}

const DOWNLOAD_MS = 10 * 60_000;

/** Gives the file only once all of it has arrived. */
export async function downloadAsStaff(path: string): Promise<Blob> {
  const response = await send(sameOrigin, `/api/admin${path}`, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
  return response.blob().catch(() => Promise.reject(unreachable()));
}

export function postAsStaff(path: string, body: object = {}): Promise<Response> {
  return send(sameOrigin, `/api/admin${path}`, postJson(body));
}

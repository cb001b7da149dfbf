import type { Parser } from '../../domain/parser.ts';
import { postJson, read, sameOrigin, send } from './request.ts';

// Staff work is never kept or queued on the device. Paths are those under /api/admin.

export async function readAsStaff<T>(path: string, schema: Parser<T>): Promise<T> {
  return read(await send(sameOrigin, `/api/admin${path}`), schema);
}

export function postAsStaff(path: string, body: object = {}): Promise<Response> {
  return send(sameOrigin, `/api/admin${path}`, postJson(body));
}

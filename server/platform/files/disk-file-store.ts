import { createHmac, timingSafeEqual } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { getMimeType } from 'hono/utils/mime';
import { HttpError } from '../http/http-error.ts';
import { createRouter, errorResponses } from '../http/openapi.ts';
import type { FileStore } from './file-store.ts';
import { writeDurably } from './write-durably.ts';

const KEY = /^[\w-]+(\/[\w-]+)*\.\w+$/;

const downloadRoute = createRoute({
  method: 'get',
  path: '/api/v1/files',
  operationId: 'downloadFile',
  summary: 'Follow a signed link',
  tags: ['Pictures'],
  request: { query: z.object({ key: z.string().regex(KEY), expires: z.string(), signature: z.string() }) },
  responses: {
    200: {
      description: 'The file',
      content: { 'image/*': { schema: { type: 'string', format: 'binary' } } },
    },
    ...errorResponses('invalid-request', 'invalid-link', 'not-found', 'expired-link'),
  },
});

/** Files under one folder, with the route that its signed links lead to. */
export function createDiskFileStore(root: string, secret: string): FileStore & { routes: OpenAPIHono } {
  const sign = (key: string, expires: string): string =>
    createHmac('sha256', secret).update(`${key}\n${expires}`).digest('base64url');

  function pathOf(key: string): string {
    if (!KEY.test(key)) throw new Error(`"${key}" is not a file key.`);
    return join(root, key);
  }

  const routes = createRouter().openapi(downloadRoute, async (c) => {
    const { key, expires, signature } = c.req.valid('query');
    if (!isSame(signature, sign(key, expires)))
      throw new HttpError('invalid-link', 'This link is not valid.');
    if (Date.now() >= Number(expires)) throw new HttpError('expired-link', 'This link has expired.');
    const file = await openAsBlob(join(root, key)).catch(() => undefined);
    if (!file) throw new HttpError('not-found', 'This file no longer exists.');
    const type = getMimeType(key) ?? 'application/octet-stream';
    return c.body(file.stream(), 200, { 'Content-Type': type, 'Content-Length': String(file.size) });
  });

  return {
    routes,
    async put(key, bytes): Promise<void> {
      await writeDurably(pathOf(key), bytes);
    },
    get: async (key) => readFile(pathOf(key)),
    remove: async (key) => rm(pathOf(key), { force: true }),
    async signedUrl(key, expiresAt): Promise<string> {
      const expires = String(expiresAt);
      return `${downloadRoute.path}?${new URLSearchParams({ key, expires, signature: sign(key, expires) })}`;
    },
  };
}

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

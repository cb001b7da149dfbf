import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import type { CurrentSite } from './settings-file.ts';

/** The build's manifest, under the operator's name. */
export function manifestRoute(appDir: string, site: CurrentSite): Hono {
  return new Hono().get('/manifest.webmanifest', async (c) => {
    const built = await readFile(join(appDir, 'manifest.webmanifest'), 'utf8').catch(() => undefined);
    if (!built) return c.notFound();
    const { name } = site().brand;
    const headers = { 'Content-Type': 'application/manifest+json', 'Cache-Control': 'no-cache' };
    return c.body(JSON.stringify({ ...JSON.parse(built), name, short_name: name }), 200, headers);
  });
}

import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { findPage, plainPath } from '../../../src/domain/metadata/pages.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Settings } from '../../platform/settings.ts';
import { findProfile } from '../profiles/profiles.ts';
import type { WritePage } from './page-writer.ts';

/** A missing script must fail as missing: answered with a page, it would be cached and run as HTML. */
const FILE_LIKE = /^\/assets\/|\.\w+$/;

interface SiteParts {
  settings: Settings;
  database: Database;
  writePage: WritePage;
}

/** The built app: its files, compressed ahead of time, and its pages. */
export function siteRoutes({ settings, database, writePage }: SiteParts): Hono {
  const files = serveStatic({ root: settings.APP_DIR, precompressed: true });
  // Names under /assets/ carry a hash of their content. A shared cache must not hand them out past the password.
  const forGood = `${settings.SITE_PASSWORD ? 'private' : 'public'}, max-age=31536000, immutable`;

  async function exists(pathname: string): Promise<boolean> {
    const userId = plainPath(pathname).match(/^\/profile\/([^/]+)$/)?.[1];
    return Boolean(userId ? await findProfile(database, userId) : findPage(pathname));
  }

  return new Hono()
    .get('*', async (c, next) => {
      const { path } = c.req;
      if (path.includes('/.')) return c.notFound();
      if (!FILE_LIKE.test(path)) return next();
      c.header('Cache-Control', path.startsWith('/assets/') ? forGood : 'no-cache');
      return (await files(c, async () => {})) ?? c.notFound();
    })
    .get('*', compress(), async (c) => {
      const status = (await exists(new URL(c.req.url).pathname)) ? 200 : 404;
      return c.html(await writePage(c), status, { 'Cache-Control': 'no-cache', Vary: 'Cookie' });
    });
}

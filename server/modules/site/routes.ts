import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { HttpError } from '../../platform/http/http-error.ts';

/** A missing script must fail as missing: answered with the shell, it would be cached and run as HTML. */
const FILE_LIKE = /^\/assets\/|\.\w+$/;

/** The built app: its files, compressed ahead of time, and the shell for every page. */
export function siteRoutes(appDir: string): Hono {
  const shell = serveStatic({ root: appDir, path: 'index.html', precompressed: true });
  const files = serveStatic({ root: appDir, precompressed: true });

  return new Hono().get('*', async (c) => {
    const { path } = c.req;
    if (path.includes('/.')) return c.notFound();
    const isFile = FILE_LIKE.test(path);
    // Names under /assets/ carry a hash of their content.
    c.header(
      'Cache-Control',
      path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    const response = await (isFile ? files : shell)(c, async () => {});
    if (response) return response;
    if (isFile) return c.notFound();
    throw new HttpError('app-not-built', 'The app has not been built. Start the server with npm start.');
  });
}

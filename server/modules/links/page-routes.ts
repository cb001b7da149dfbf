import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Context, Hono } from 'hono';
import { html } from 'hono/html';
import { ERROR_STATUS } from '../../../src/domain/api/errors.ts';
import { type LinkPurpose, linkPath } from '../../../src/domain/documents/link.ts';
import { describeGown, gownTitle } from '../../../src/language/describe-gown.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Settings } from '../../platform/settings.ts';
import { PREVIEW_SIZE } from './link-pictures.ts';
import { closedLink, hostOf, type LiveLink, linkAddress, openLink } from './open-link.ts';

const SITE_NAME = 'Toile';
const SHELL_TAGS = /<title>[^<]*<\/title>|<meta\s+name="description"[^>]*>/g;
const PRIVATE = { 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' };

/** The app's shell with a link's own tags in it, since chat apps run no script. */
export function linkPageRoutes(database: Database, { APP_DIR, PUBLIC_URL }: Settings): Hono {
  async function page(c: Context, linkId: string, purpose: LinkPurpose): Promise<Response | undefined> {
    const shell = await readFile(join(APP_DIR, 'index.html'), 'utf8').catch(() => undefined);
    if (shell === undefined) return undefined;
    try {
      const link = await openLink(database, linkId);
      if (link.purpose !== purpose) throw closedLink();
      const tags = await tagsFor(link, await hostOf(database, link), PUBLIC_URL ?? new URL(c.req.url).origin);
      // A function, or "$&" in her caption would be read as a pattern.
      const tagged = shell.replace(SHELL_TAGS, '').replace('</head>', () => `${tags}</head>`);
      return c.html(tagged, 200, PRIVATE);
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      return c.html(shell, ERROR_STATUS[error.code], PRIVATE);
    }
  }

  return new Hono()
    .get('/shared/:id', async (c, next) => (await page(c, c.req.param('id'), 'share')) ?? next())
    .get('/feedback/:token', async (c, next) => (await page(c, c.req.param('token'), 'circle')) ?? next());
}

async function tagsFor(link: LiveLink, host: string | null, origin: string): Promise<string> {
  const gowns = link.shown.map(({ gown }) => gown);
  const [title, about] =
    link.purpose === 'share'
      ? [gowns.map(gownTitle).join(), gowns.map(describeGown).join()]
      : [`${host ?? 'A friend'} would love your opinion`, 'Vote and leave a comment. No account is needed.'];
  const description = link.caption || about;
  const address = origin + linkPath(link);
  const image = `${origin}${linkAddress(link.linkId)}/preview`;
  const tags = await html`<title>${title} · ${SITE_NAME}</title>
    <meta name="description" content="${description}" />
    <link rel="canonical" href="${address}" />
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="${SITE_NAME}" />
    <meta property="og:title" content="${title}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:url" content="${address}" />
    <meta property="og:image" content="${image}" />
    <meta property="og:image:type" content="image/jpeg" />
    <meta property="og:image:width" content="${PREVIEW_SIZE.width}" />
    <meta property="og:image:height" content="${PREVIEW_SIZE.height}" />
    <meta property="og:image:alt" content="${gowns.map(gownTitle).join(', ')}" />
    <meta name="twitter:card" content="summary_large_image" />
    <meta name="twitter:title" content="${title}" />
    <meta name="twitter:description" content="${description}" />
    <meta name="twitter:image" content="${image}" />`;
  return tags.toString();
}

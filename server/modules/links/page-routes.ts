import { type Context, Hono } from 'hono';
import { html } from 'hono/html';
import { ERROR_STATUS } from '../../../src/domain/api/errors.ts';
import { type LinkPurpose, linkPath } from '../../../src/domain/documents/link.ts';
import { describeGown, gownTitle } from '../../../src/language/describe-gown.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Settings } from '../../platform/settings.ts';
import { siteOrigin, type WritePage } from '../site/page-writer.ts';
import type { CurrentSite } from '../site/settings-file.ts';
import { PREVIEW_SIZE } from './link-pictures.ts';
import { closedLink, hostOf, type LiveLink, linkAddress, openLink } from './open-link.ts';

const PRIVATE = { 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' };

interface LinkPageParts {
  database: Database;
  settings: Settings;
  site: CurrentSite;
  writePage: WritePage;
}

/** The app's shell with a link's own tags in it, since chat apps run no script. */
export function linkPageRoutes({ database, settings, site, writePage }: LinkPageParts): Hono {
  async function page(c: Context, linkId: string, purpose: LinkPurpose): Promise<Response> {
    const siteName = site().brand.name;
    try {
      const link = await openLink(database, linkId);
      if (link.purpose !== purpose) throw closedLink();
      const tags = await tagsFor(link, await hostOf(database, link), siteOrigin(c, settings), siteName);
      return c.html(await writePage(c, tags), 200, PRIVATE);
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      const title = await html`<title>${siteName}</title>`;
      return c.html(await writePage(c, title.toString()), ERROR_STATUS[error.code], PRIVATE);
    }
  }

  const pages = new Hono()
    .get('/shared/:id', (c) => page(c, c.req.param('id'), 'share'))
    .get('/feedback/:token', (c) => page(c, c.req.param('token'), 'circle'));
  return new Hono().route('/', pages).route('/app', pages);
}

async function tagsFor(
  link: LiveLink,
  host: string | null,
  origin: string,
  siteName: string,
): Promise<string> {
  const gowns = link.shown.map(({ gown }) => gown);
  const [title, about] =
    link.purpose === 'share'
      ? [gowns.map(gownTitle).join(), gowns.map(describeGown).join()]
      : [`${host ?? 'A friend'} would love your opinion`, 'Vote and leave a comment. No account is needed.'];
  const description = link.caption || about;
  const address = origin + linkPath(link);
  const image = `${origin}${linkAddress(link.linkId)}/preview`;
  const tags = await html`<title>${title} · ${siteName}</title>
    <meta name="description" content="${description}" />
    <link rel="canonical" href="${address}" />
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="${siteName}" />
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

import { Hono } from 'hono';
import { html } from 'hono/html';
import { isIndexed, PAGES } from '../../../src/domain/metadata/pages.ts';
import type { Settings } from '../../platform/settings.ts';
import { siteOrigin } from './page-writer.ts';

export function crawlerRoutes(settings: Settings): Hono {
  return new Hono()
    .get('/robots.txt', (c) => {
      // Private pages say noindex themselves, which a crawler can read only if it may fetch them.
      const rules = settings.SITE_PASSWORD
        ? ['Disallow: /']
        : ['Disallow: /api/', 'Allow: /api/v1/links/', `Sitemap: ${siteOrigin(c, settings)}/sitemap.xml`];
      return c.text(['User-agent: *', ...rules, ''].join('\n'));
    })
    .get('/sitemap.xml', async (c) => {
      const origin = siteOrigin(c, settings);
      const urls = [...PAGES.keys()]
        .filter(isIndexed)
        .map((path) => html`<url><loc>${origin + path}</loc></url>`);
      const sitemap = await html`<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls}</urlset>`;
      return c.body(sitemap.toString(), 200, { 'Content-Type': 'application/xml; charset=utf-8' });
    });
}

import { once } from 'node:events';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { RENDER_BUNDLE } from '../../src/domain/first-paint.ts';
import { PAGES } from '../../src/domain/metadata/pages.ts';
import { failure, startTestServer } from '../support/test-server.ts';

// What the real render bundle draws is tested in a browser. Here it only reports how it was called.
const ECHO =
  'export const renderPage = async (href, { settings, currency }) => [href, settings.launchMode, currency].join(" ");';
const ORIGIN = 'https://gowns.example.com';

async function serve(environment = {}, bundle = ECHO) {
  const server = await startTestServer({ PUBLIC_URL: ORIGIN, LOG_LEVEL: 'silent', ...environment });
  const inApp = (path) => join(server.settings.APP_DIR, path);
  await copyFile('index.html', inApp('index.html'));
  for (const [path, content] of [
    [RENDER_BUNDLE, bundle],
    ['assets/a.js', 'satin'],
    ['manifest.webmanifest', '{"name":"Toile","start_url":"/"}'],
  ]) {
    await mkdir(dirname(inApp(path)), { recursive: true });
    await writeFile(inApp(path), content);
  }
  return Object.assign(server, {
    html: async (path, headers = {}) => (await server.request(path, { headers })).text(),
    json: async (path, headers = {}) => (await server.request(path, { headers })).json(),
    configure: (site) => writeFile(join(server.settings.DATA_DIR, 'site.json'), JSON.stringify(site)),
  });
}

const meta = (html, key) => html.match(new RegExp(`="${key}" content="([^"]*)"`))?.[1];
const drawn = (html) => html.match(/data-drawn>(.*?)<\/div>/)?.[1];
const records = (html) => JSON.parse(html.match(/ld\+json">(.*?)<\/script>/)[1])['@graph'];

describe('the HTML', () => {
  test("every page has its own tags, the dashboard's too, and its query is in none of them", async () => {
    const server = await serve();
    const titles = new Set();
    const pages = [...PAGES].filter(([path]) => !path.includes('*'));
    for (const [path, page] of pages) {
      const response = await server.request(`${path}?e=secret`);
      const html = await response.text();
      const [head] = html.split('</head>');
      expect(response.status, path).toBe(200);
      expect(head.match(/<title>/g)).toHaveLength(1);
      expect(head.match(/name="description"/g)).toHaveLength(1);
      titles.add(head.match(/<title>(.*)<\/title>/)[1]);
      expect(head).toContain(`<link rel="canonical" href="${ORIGIN}${path}" />`);
      expect(head).not.toContain('secret');
      expect(meta(head, 'keywords')).toBe(page.keywords);
      expect(meta(head, 'og:image')).toBe(`${ORIGIN}/og-image.jpg`);
      expect(meta(head, 'twitter:description')).toBe(meta(head, 'description'));
      expect(meta(head, 'robots') === 'noindex', path).toBe(page.kind !== 'public' && path !== '/design');
      expect(drawn(html)).toBe(page.kind === 'app' ? undefined : `${path}?e=secret live USD`);
    }
    expect(titles.size).toBe(pages.length);
  });

  test('structured data has real testimonials, and no samples', async () => {
    const server = await serve();
    const graph = records(await server.html('/blog/choosing-a-fabric'));
    expect(graph.map((record) => record['@type']).join(' ')).toBe(
      'Organization SoftwareApplication LocalBusiness Service CreativeWork BreadcrumbList',
    );
    expect(graph[2]).toMatchObject({ areaServed: 'Singapore', currenciesAccepted: 'SGD' });
    expect(graph[5].itemListElement.map(({ name }) => name)).toEqual(['Home', 'Blog', 'Choosing a Fabric']);
    expect(JSON.stringify(graph)).not.toMatch(/review/i);

    const said = { attribution: 'A customer', rating: 5 };
    await server.configure({
      testimonials: [
        { ...said, quote: 'Real' },
        { ...said, quote: 'No', sample: true },
      ],
    });
    expect(records(await server.html('/'))[2].review).toMatchObject([{ reviewBody: 'Real' }]);
  });

  test('an unknown path answers 404 with the not-found page', async () => {
    const server = await serve();
    for (const path of ['/nothing', '/faq/more', '/dashboard/nothing', '/app/nothing', '/apple', '/FAQ']) {
      const response = await server.request(path);
      expect(response.status, path).toBe(404);
      const html = await response.text();
      expect(html).toContain('<title>Page Not Found · Toile</title>');
      expect(html).not.toContain('rel="canonical"');
    }
    for (const path of ['/profile/nobody', '/app/shared/closed']) {
      expect((await server.request(path)).status, path).toBe(404);
    }
  });

  test('/app serves the same pages, and points search engines to the plain ones', async () => {
    const server = await serve();
    for (const [path, plain] of [
      ['/app', '/'],
      ['/app/design', '/design'],
      ['/app/faq/', '/faq'],
    ]) {
      const response = await server.request(path);
      expect(response.status).toBe(200);
      expect(await response.text()).toContain(`rel="canonical" href="${ORIGIN}${plain}"`);
    }
    expect(drawn(await server.html('/app/faq/?a=1'))).toBe('/app/faq?a=1 live USD');
  });

  test('the sitemap lists the public pages only, and robots.txt names it', async () => {
    const server = await serve();
    const sitemap = await server.html('/sitemap.xml');
    for (const path of ['/', '/design', '/faq']) expect(sitemap).toContain(`<loc>${ORIGIN}${path}</loc>`);
    expect(sitemap).not.toMatch(/dashboard|thank-you|shared|auth/);
    expect(await server.html('/robots.txt')).toContain(`Sitemap: ${ORIGIN}/sitemap.xml`);
  });

  test('a page that fails to draw is left to the browser, with its tags', async () => {
    const server = await serve({}, 'export function renderPage() { throw new Error("torn"); }');
    const html = await server.html('/faq');
    expect(html).toContain('<title>FAQ · Toile</title>');
    expect(drawn(html)).toBeUndefined();
  });
});

describe('settings', () => {
  test('site.json takes effect at once, and its words stay text', async () => {
    const server = await serve();
    const name = '</script><b>"$&';
    await server.configure({ brand: { name }, launchMode: 'pre-launch', claims: { promoUsd: 50 } });
    const html = await server.html('/');
    expect(drawn(html)).toBe('/ pre-launch USD');
    expect(html).not.toContain('<b>');
    expect(meta(html, 'og:site_name')).toBe('&lt;/script&gt;&lt;b&gt;&quot;$&amp;');
    expect(records(html)[0].name).toBe(name);
    expect(await server.json('/manifest.webmanifest')).toMatchObject({ name, start_url: '/' });
    expect((await server.json('/api/v1/settings')).claims).toMatchObject({
      promoUsd: 50,
      promoCode: 'BESPOKE',
    });
  });

  test('a faulty site.json leaves the last good settings, and stops the next start with its cause', async () => {
    const server = await serve({ LAUNCH_MODE: 'pre-launch' });
    await server.configure({ brand: { name: 'Maison' } });
    const good = await server.json('/api/v1/settings');
    expect(good).toMatchObject({ brand: { name: 'Maison' }, launchMode: 'pre-launch' });
    await server.configure({ socialLinks: [{ name: 'X', url: 'javascript:alert(1)' }], brnad: {} });
    expect(await server.json('/api/v1/settings')).toEqual(good);
    await expect(startTestServer({ DATA_DIR: server.settings.DATA_DIR })).rejects.toThrow(
      /site\.json is not valid.*socialLinks\.0\.url.*brnad/,
    );
  });
});

describe('country and currency', () => {
  test("prices are drawn in the currency last shown, else that of the proxy's country", async () => {
    const server = await serve({ COUNTRY_HEADER: 'X-Country' });
    const currency = async (headers) => drawn(await server.html('/', headers)).slice(-3);
    expect(await currency({ 'X-Country': 'sg' })).toBe('SGD');
    expect(await currency({ 'X-Country': 'SG', Cookie: 'toile.currency=JPY' })).toBe('JPY');
    expect(await currency({ Cookie: 'toile.currency=GOLD' })).toBe('USD');
    expect(await server.json('/api/v1/country', { 'X-Country': 'sg' })).toEqual({ country: 'SG' });
    expect(await server.json('/api/v1/country', { 'X-Country': 'XX' })).toEqual({ country: null });
    expect(await (await serve()).json('/api/v1/country', { 'X-Country': 'SG' })).toEqual({ country: null });
  });

  test('a configured lookup is asked, and its failure is no country', async () => {
    const answers = ['{"country_code":"NZ","country_name":"New Zealand"}', 'out of order'];
    const asked = [];
    const lookup = createServer((request, response) => response.end(answers[asked.push(request.url) - 1]));
    await once(lookup.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void lookup.close());
    const server = await serve({ COUNTRY_LOOKUP_URL: `http://127.0.0.1:${lookup.address().port}/{ip}/json` });
    expect(await server.json('/api/v1/country')).toEqual({ country: 'NZ' });
    expect(await server.json('/api/v1/country')).toEqual({ country: null });
    expect(asked[0]).toBe('/127.0.0.1/json');
  });
});

describe('the site password', () => {
  const SITE_PASSWORD = 'silk organza';
  const unlock = (server, password, next = '/faq') =>
    server.request('/unlock', {
      method: 'POST',
      body: new URLSearchParams({ password, next }),
      redirect: 'manual',
    });
  const passOf = (response) => ({ Cookie: response.headers.getSetCookie()[0].split(';')[0] });

  test('it stands before pages, files and the API until it is given', async () => {
    const server = await serve({ SITE_PASSWORD });
    const paths = ['/', '/app/design', '/index.html', '/assets/a.js', '/sitemap.xml', '/api/v1/settings'];
    const statuses = (headers) =>
      Promise.all(paths.map(async (path) => (await server.request(path, { headers })).status));
    expect(await statuses({})).toEqual(paths.map(() => 401));
    expect(await statuses({ Cookie: 'toile.site-pass=true' })).toEqual(paths.map(() => 401));
    expect(await server.html('/shared/any')).toContain('type="password"');
    expect(await failure(server.request('/api/auth/sign-up/email', { json: {} }))).toBe('401 site-locked');
    expect(await server.json('/api/health')).toEqual({ status: 'ok' });
    expect(await server.html('/robots.txt')).toContain('Disallow: /\n');

    const wrong = await unlock(server, 'silk');
    expect([wrong.status, wrong.headers.getSetCookie()]).toEqual([401, []]);
    expect(await wrong.text()).toContain('That is not the password.');

    const right = await unlock(server, SITE_PASSWORD);
    expect(right.headers.get('Location')).toBe('/faq');
    expect(right.headers.getSetCookie()[0]).toMatch(/HttpOnly; Secure/);
    const headers = passOf(right);
    expect(await statuses(headers)).toEqual(paths.map(() => 200));
    expect((await server.request('/assets/a.js', { headers })).headers.get('Cache-Control')).toMatch(
      /^private/,
    );

    server.settings.SITE_PASSWORD = 'duchess satin';
    await server.restart();
    expect(await statuses(headers)).toEqual(paths.map(() => 401));
  });

  test('it leads on only to a page of this site', async () => {
    const server = await serve({ SITE_PASSWORD });
    for (const next of [
      '//other.invalid',
      '/\\other.invalid',
      'https://other.invalid',
      '/\t/other.invalid',
    ]) {
      expect((await unlock(server, SITE_PASSWORD, next)).headers.get('Location')).toBe('/');
    }
  });

  test('after ten tries in a minute, even the right one must wait', async () => {
    const server = await serve({ SITE_PASSWORD });
    for (let attempt = 0; attempt < 10; attempt++) expect((await unlock(server, 'tulle')).status).toBe(401);
    const refused = await unlock(server, SITE_PASSWORD);
    expect([refused.status, refused.headers.getSetCookie()]).toEqual([429, []]);
    expect(await refused.text()).toContain('Too many attempts');
  });
});

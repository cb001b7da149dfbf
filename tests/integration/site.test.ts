import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { precompress } from '../../scripts/lib/precompress.ts';
import { failure, startTestServer } from '../support/test-server.ts';

const SHELL = await readFile('index.html', 'utf8');
const CONTENT = 'satin '.repeat(500);
const ASSETS = {
  'a.js': 'text/javascript',
  'b.wasm': 'application/wasm',
  'c.tflite': 'application/octet-stream',
};

async function serveApp() {
  const server = await startTestServer();
  const inApp = (path) => join(server.settings.APP_DIR, path);
  const paths = [
    'index.html',
    'sw.js',
    '.build.json',
    ...Object.keys(ASSETS).map((name) => `assets/${name}`),
  ];
  await mkdir(inApp('assets'));
  for (const path of paths) await writeFile(inApp(path), path === 'index.html' ? SHELL : CONTENT);
  await precompress(paths.map(inApp));
  return server;
}

test('pages and the service worker are never served stale', async () => {
  const server = await serveApp();
  for (const path of ['/', '/design', '/no/such/page?email=a@b.co', '/sw.js']) {
    const response = await server.request(path);
    expect(await response.text()).toContain(path === '/sw.js' ? CONTENT : '<div id="root">');
    expect(response.headers.get('Cache-Control')).toBe('no-cache');
  }
});

test('the API and missing files never get the shell, and their 404 is not cached', async () => {
  const server = await serveApp();
  for (const path of [
    '/api',
    '/api/nothing',
    '/assets/gone.js',
    '/assets/gone',
    '/icon.png',
    '/.build.json',
    '/.render/render.mjs',
  ]) {
    const response = await server.request(path);
    expect(response.headers.get('Cache-Control')).toBe('no-store');
    expect(await failure(response)).toBe('404 not-found');
  }
});

test('scripts, WebAssembly and models are compressed as the browser asks, and cached for good', async () => {
  const server = await serveApp();
  for (const [name, type] of Object.entries(ASSETS)) {
    for (const encoding of ['br', 'gzip', 'identity']) {
      const response = await server.request(`/assets/${name}`, { headers: { 'Accept-Encoding': encoding } });
      expect(response.headers.get('Content-Encoding') ?? 'identity').toBe(encoding);
      expect(response.headers.get('Content-Type')).toContain(type);
      expect(response.headers.get('Cache-Control')).toContain('immutable');
      expect(await response.text()).toBe(CONTENT);
    }
  }
});

test('the content security policy allows our own scripts and WebAssembly, and no other host', async () => {
  const server = await serveApp();
  for (const path of ['/design', '/assets/a.js', '/api/nothing']) {
    const policy = (await server.request(path)).headers.get('Content-Security-Policy');
    expect(policy.split('; ')).toEqual(
      expect.arrayContaining([
        "default-src 'none'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "frame-ancestors 'none'",
      ]),
    );
    expect(policy).not.toMatch(/https?:|\*/);
  }
});

test('with no build, pages say so and the API still answers', async () => {
  const server = await startTestServer();
  expect(await failure(server.request('/design'))).toBe('503 app-not-built');
  expect(await (await server.request('/api/health')).json()).toEqual({ status: 'ok' });
});

test('the OpenAPI document keeps describing the routes that callers rely on', async () => {
  const server = await startTestServer();
  const { paths } = await (await server.request('/api/openapi.json')).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((each) => `${each} ${path}`),
  );
  expect(routes).toEqual(
    expect.arrayContaining([
      'get /api/auth/get-session',
      'get /api/health',
      'get /api/v1/accounts/{accountId}/changes',
      'get /api/v1/accounts/{accountId}/pictures/{hash}',
      'get /api/v1/accounts/{accountId}/profile',
      'get /api/v1/accounts/{accountId}/public-profile',
      'get /api/v1/accounts/{accountId}/sync/{collection}',
      'get /api/v1/country',
      'get /api/v1/files',
      'get /api/v1/links/{linkId}',
      'get /api/v1/links/{linkId}/gowns/{position}/{picture}',
      'get /api/v1/links/{linkId}/preview',
      'get /api/v1/profiles/{userId}',
      'get /api/v1/settings',
      'get /api/v1/stats/design-count',
      'patch /api/v1/accounts/{accountId}/profile',
      'post /api/auth/sign-in/email',
      'post /api/auth/sign-out',
      'post /api/auth/sign-up/email',
      'post /api/v1/accounts/{accountId}/events',
      'post /api/v1/accounts/{accountId}/sync/{collection}',
      'post /api/v1/inquiries',
      'post /api/v1/site-events',
      'post /api/v1/waitlist',
      'post /api/v1/waitlist/details',
      'put /api/v1/accounts/{accountId}/commands/{key}',
      'put /api/v1/accounts/{accountId}/pictures/{hash}',
      'put /api/v1/accounts/{accountId}/public-profile',
      'put /api/v1/links/{linkId}/comments/{id}',
      'put /api/v1/links/{linkId}/vote',
    ]),
  );
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findPage, PAGES, plainPath } from './pages.ts';

test('the table and the router list the same pages', () => {
  const tree = readFileSync('src/route-tree.gen.ts', 'utf8');
  const routes = [...tree.matchAll(/fullPath: '(.+)'/g)].map(([, path]) =>
    plainPath(path).replace(/\$\w+/, '*'),
  );
  expect(new Set(routes)).toEqual(new Set(PAGES.keys()));
});

test('no two pages share a title or a description', () => {
  const pages = [...PAGES.values()];
  expect(new Set(pages.map(({ title }) => title)).size).toBe(pages.length);
  expect(new Set(pages.map(({ description }) => description)).size).toBe(pages.length);
});

test('/app and a trailing slash name the same page, and nothing else does', () => {
  for (const path of ['/app/faq', '/faq/', '/app/faq/']) expect(findPage(path)?.title).toBe('FAQ');
  expect(findPage('/app')).toBe(findPage('/'));
  for (const path of ['/apple', '/appfaq', '/app/app', '/faq/x', '/shared', '/shared/a/b', '/constructor']) {
    expect(findPage(path), path).toBeUndefined();
  }
});

import { afterEach, expect, test, vi } from 'vitest';
import { ownPath, storeAuthRedirect, takeAuthRedirect } from './auth-redirect.ts';

afterEach(() => vi.useRealTimers());

test('only our own pages are followed', () => {
  expect(ownPath('/design-results?id=7#back')).toBe('/design-results?id=7#back');
  expect(ownPath('/authors')).toBe('/authors');
  const others = [
    'https://a.example/',
    '//a.example',
    '/\\a.example',
    '/\t/a.example',
    '/.//a.example',
    'design',
    7,
  ];
  for (const target of [...others, '/auth?tab=signup', '/api/health'])
    expect(ownPath(target)).toBeUndefined();
});

test('a stored path is used once, and the home and sign-in pages do not replace it', () => {
  for (const path of ['/design?step=3', '/', '/?from=mail', '/auth']) storeAuthRedirect(path);
  expect([takeAuthRedirect(), takeAuthRedirect()]).toEqual(['/design?step=3', undefined]);
});

test('a stored path lapses after a day', () => {
  storeAuthRedirect('/design');
  vi.useFakeTimers({ now: Date.now() + 24 * 3_600_000 });
  expect(takeAuthRedirect()).toBeUndefined();
});

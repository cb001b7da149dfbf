import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findPage } from '../domain/metadata/pages.ts';
import { DEFAULT_SITE_SETTINGS } from '../domain/site-settings.ts';
import { plainText, spansOf } from './article.ts';
import { landingWords } from './landing.ts';

const modules = import.meta.glob(['./{pages,guides,legal}/*.ts', './faq.ts'], { eager: true });

/** Every exported piece of prose, as it reads under these settings. */
function prose(settings = DEFAULT_SITE_SETTINGS) {
  const pieces = Object.values(modules).flatMap((exported) => Object.values(exported));
  return JSON.stringify(pieces.map((piece) => (typeof piece === 'function' ? piece(settings) : piece)));
}

test('a link is parted from the words around it', () => {
  const text = 'See [returns](/terms-of-service#returns), or [ask](/contact).';
  expect(spansOf(text)).toEqual([
    'See ',
    { words: 'returns', path: '/terms-of-service', hash: 'returns' },
    ', or ',
    { words: 'ask', path: '/contact', hash: undefined },
    '.',
  ]);
  expect(plainText(text)).toBe('See returns, or ask.');
});

test('every link leads to a page and anchor of ours, and every plate has its picture', () => {
  const all = prose();
  const links = spansOf(all).filter((span) => typeof span !== 'string');
  const pictures = [...all.matchAll(/"picture":"([^"]+)"/g)].map(([, name]) => name);
  expect(Math.min(links.length, pictures.length)).toBeGreaterThan(20);
  expect(
    links.filter(({ path, hash }) => !findPage(path) || (hash && !all.includes(`"id":"${hash}"`))),
  ).toEqual([]);
  expect(pictures.filter((name) => !existsSync(`public/images/options/${name}.webp`))).toEqual([]);
});

test("the house's name and claims are the operator's", () => {
  const claims = {
    launchDate: 'May 2031',
    earlyBrides: 7,
    earlyOfferUsd: 55,
    yearsOfExpertise: 3,
    refundPercent: 60,
    serviceArea: 'Lyon',
  };
  const settings = {
    ...DEFAULT_SITE_SETTINGS,
    brand: { name: 'Maison', tagline: '' },
    claims: { ...DEFAULT_SITE_SETTINGS.claims, ...claims },
  };
  const all = prose(settings) + JSON.stringify(landingWords(settings, (usd) => `€${usd}`));
  expect(all).toContain('The first 7 brides receive €55');
  expect(all).not.toMatch(/Toile|100%|15\+|188|Singapore|October 2025|20 spots/);
});

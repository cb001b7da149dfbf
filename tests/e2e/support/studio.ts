import { readFile } from 'node:fs/promises';
import { test as base, expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { button, promptBox } from '../../../scripts/try-on/studio-screens.ts';

export const WORDS = 'ivory satin ball gown, sweetheart neckline, chapel train';

/** Gives a list that fills as the page throws, breaks the content security policy or contacts another origin. */
export async function watchForFaults(page: Page, origins: string[]) {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => {
    if (!origins.includes(new URL(request.url()).origin) && /^https?:/.test(request.url()))
      faults.push(request.url());
  });
  await page.exposeFunction('reportViolation', (what: string) => faults.push(what));
  await page.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
      reportViolation(event.violatedDirective + ' ' + event.blockedURI + ' in ' + event.sourceFile))`);
  // Otherwise contrast would be measured halfway through a fade.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  return faults;
}

/** Any test fails if its page has such a fault. */
export const test = base.extend({
  /** The origins of doubles whose pages the test visits. */
  doubles: [[], { option: true }],
  page: async ({ page, baseURL, doubles }, use) => {
    const faults = await watchForFaults(page, [baseURL, ...doubles]);
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** For `test.use`, where nothing is done offline: the service worker would store the whole studio in each test. */
export const ONLINE_ONLY = { serviceWorkers: 'block' } as const;

const AXE = await readFile(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Axe is large, so a document is given it once, and only the violations come back. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  const violations = await page.evaluate(async () => {
    const results = await window.axe.run({ resultTypes: ['violations'], selectors: false });
    return results.violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
  });
  expect(violations).toEqual([]);
}

export const heading = (page: Page) => page.getByRole('heading', { level: 1 });

/** The quickest way to the prompt box: it needs no models. */
export async function reachPromptOnFigure(page: Page) {
  await page.goto('/design');
  await button(page, 'Design on a figure').click();
  await button(page, 'Continue with this figure').click();
  await button(page, 'Wedding Dress').click();
  await expect(promptBox(page)).toBeVisible();
}

const fixture = (name: string) => readFile(new URL(`../../fixtures/${name}`, import.meta.url));
export const jpegFile = (buffer: Buffer) => ({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });

async function bride() {
  const buffer = await fixture('bride.jpg');
  return { buffer, ...(await sharp(buffer).metadata()) };
}

/** Every picture of a body here was drawn by the engine. */
export const photos = {
  bride: async () => jpegFile(await fixture('bride.jpg')),
  fromBehind: async () => jpegFile(await fixture('bride-from-behind.jpg')),
  async cropped() {
    const { buffer, width, height } = await bride();
    const top = { left: 0, top: 0, width, height: Math.round(height * 0.42) };
    return jpegFile(await sharp(buffer).extract(top).toBuffer());
  },
  async twoPeople() {
    const { buffer, width, height } = await bride();
    const middle = { left: Math.round(width * 0.15), top: 0, width: Math.round(width * 0.7), height };
    const one = await sharp(buffer).extract(middle).toBuffer();
    const other = await sharp(one).flop().toBuffer();
    return jpegFile(
      await sharp([one, other], { join: { across: 2 } })
        .jpeg()
        .toBuffer(),
    );
  },
  async nobody() {
    const { buffer, width, height } = await bride();
    const backdrop = { left: 0, top: 0, width: Math.round(width * 0.1), height };
    return jpegFile(await sharp(buffer).extract(backdrop).resize(width, height, { fit: 'fill' }).toBuffer());
  },
};

import { expect } from '@playwright/test';
import { button } from '../../scripts/try-on/studio-screens.ts';
import { skipEngine } from './support/spare-engine.ts';
import { expectAccessible, heading, ONLINE_ONLY, test } from './support/studio.ts';

test.use(ONLINE_ONLY);

test('the home page opens without the engine or a database, and says when she is offline', async ({
  page,
}) => {
  await page.goto('/');
  await expect(heading(page)).toHaveText('See Yourself In Your Dream Dress');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await expectAccessible(page);
  expect(page.workers()).toEqual([]);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  await page.context().setOffline(true);
  await expect(page.getByText("You're offline")).toBeVisible();
});

test('an unknown address says so, and the phone menu leads on', async ({ page, context }) => {
  await skipEngine(context);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/no-such-page');
  await expect(heading(page)).toHaveText('Page not found');
  await expect(page).toHaveTitle(/^Page Not Found/);
  await expectAccessible(page);

  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Virtual Try On' }).click();
  await expect(heading(page)).toHaveText('Begin With Your Photo');
  await expect(page).toHaveTitle(/^Design Your Dream Dress/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startScratchServer } from '../../scripts/lib/scratch-server.ts';
import { button, newAccount, submitSignUp } from '../../scripts/try-on/studio-screens.ts';
import { atelierSteps } from './admin/atelier.ts';
import { boutiqueSteps } from './admin/boutiques.ts';
import { type Desk, openDesk } from './admin/desk.ts';
import { houseSteps } from './admin/house.ts';
import { inboxSteps, supportSteps } from './admin/inbox.ts';
import { photorealSteps, priceBookSteps } from './admin/operation.ts';
import { moneySteps, userSteps } from './admin/people.ts';
import { workroomSteps } from './admin/workrooms.ts';
import { test as base, expectAccessible, heading, ONLINE_ONLY } from './support/studio.ts';

/** One real task on each screen. Each row is a test that can run alone. */
const STEPS: Record<string, (desk: Desk) => Promise<void>> = {
  'today, inquiries and waitlist': inboxSteps,
  'users and audit log': userSteps,
  'payments and analytics': moneySteps,
  'quotes, orders and production': atelierSteps,
  boutiques: boutiqueSteps,
  'notifications, manufacturers, SLA, KIV and communications': workroomSteps,
  support: supportSteps,
  'price book': priceBookSteps,
  photoreal: photorealSteps,
  'settings, platform and marketing': houseSteps,
};

/** Staff change prices and settings, so this file has a server of its own. */
async function startServer() {
  const dataDir = await mkdtemp(join(tmpdir(), 'toile-admin-'));
  return { ...(await startScratchServer({ DATA_DIR: dataDir })), dataDir };
}

let server: Awaited<ReturnType<typeof startServer>> | undefined;
let desk: Desk | undefined;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use) => {
    server ??= await startServer();
    await use(server.url);
  },
});

test.use(ONLINE_ONLY);

test.afterAll(async () => {
  await desk?.close();
  await server.stop();
  await rm(server.dataDir, { recursive: true, force: true });
});

test('the printed link makes the first admin, and nobody else is sent the console', async ({
  page,
  request,
}) => {
  const [link, token] = /http\S+\/admin\/setup#(\S+)/.exec(server.printed());
  const requested = [];
  page.on('request', (each) => requested.push(`${each.url()} ${each.headers().referer}`));

  await page.goto('/admin/users');
  await expect(heading(page)).toHaveText('Please sign in');
  await page.goto(link);
  await page.getByRole('link', { name: 'Create an account' }).click();
  await submitSignUp(page, newAccount());
  await expect(button(page, 'Make me the admin')).toBeVisible();
  await page.goto('/admin');
  await expect(heading(page)).toHaveText('This is for staff only');
  expect(requested.join()).not.toContain('admin-console');
  expect(await (await request.get('/sw.js')).text()).not.toContain('admin-console');

  await page.goBack();
  await button(page, 'Make me the admin').click();
  await expect(page.getByText('Nothing is waiting.')).toBeVisible();
  expect(requested.join()).toContain('admin-console');
  expect(requested.join()).not.toContain(token);

  await page.setViewportSize({ width: 390, height: 844 });
  await button(page, 'All screens').click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('link', { name: 'Users' }).click();
  await expect(page.getByRole('rowheader')).toHaveCount(1);

  await page.context().clearCookies();
  await page.getByRole('radio', { name: 'Boutique' }).click();
  await button(page, 'Cancel').click();
  await expect(heading(page)).toHaveText('Your session has expired');
});

for (const [screens, steps] of Object.entries(STEPS)) {
  test(`staff work ${screens}`, async ({ browser, baseURL }) => {
    desk ??= await openDesk(browser, { url: baseURL, dataDir: server.dataDir });
    await steps(desk);
    expect(desk.faults).toEqual([]);
  });
}

import { expect, type Page } from '@playwright/test';
import {
  button,
  choosePhoto,
  confirmPhoto,
  promptBox,
  submitSignIn,
  viewPicture,
} from '../../scripts/try-on/studio-screens.ts';
import { SCENES } from '../../src/domain/backdrop.ts';
import {
  askServer,
  cachedPaths,
  chooseSignOut,
  closeApp,
  indicator,
  onServer,
  queuedPictures,
  reachPromptSignedIn,
  shareToApp,
  signIn,
  signUp,
  studioIsKept,
} from './support/device.ts';
import { testOnOwnServer } from './support/own-server.ts';
import { drawSmall, drawSmallFigures, skipEngine } from './support/spare-engine.ts';
import {
  expectAccessible,
  heading,
  ONLINE_ONLY,
  photos,
  reachPromptOnFigure,
  test,
  WORDS,
} from './support/studio.ts';

/** Quick to draw. */
const PLAIN = 'black crepe mini shift';
const SAVED_DESIGN = /design-results\?design=/;
const DRAWING = { timeout: 120_000 };

/** In the page: nothing reaches the engine's workers until `letDraw()`, however fast the machine. */
function holdDrawing() {
  const { postMessage } = Worker.prototype;
  const released = new Promise((letDraw) => Object.assign(window, { letDraw }));
  Worker.prototype.postMessage = function (...message) {
    void released.then(() => postMessage.apply(this, message));
  };
}

async function generate(page: Page) {
  await promptBox(page).fill(PLAIN);
  await button(page, 'Generate my gown').click();
}

testOnOwnServer(
  'with the server stopped, a cold start opens every page and draws her photo',
  async ({ page, context, server }) => {
    await drawSmall(context);
    // Her very first page, which no service worker controls yet.
    await page.goto('/design');
    await studioIsKept(page);
    const cached = await cachedPaths(page);
    expect(cached.filter((path) => path.endsWith('.wasm'))).toHaveLength(1);
    expect(cached).toContain('/images/options/neckline-sweetheart.webp');
    for (const scene of SCENES)
      expect(cached).toContainEqual(expect.stringMatching(`^/assets/${scene}-[\\w-]{8}\\.webp$`));
    expect(cached.filter((path) => /heic|cutout/.test(path))).toEqual([]);
    await signUp(page);
    await expect(indicator(page)).toHaveText('Synced');

    await server.stop();
    await closeApp(page);
    await page.goto('/');
    await expect(heading(page)).toHaveText('See Yourself In Your Dream Dress');
    await page
      .getByRole('img', { name: 'from the front' })
      .evaluate((image: HTMLImageElement) => image.decode());
    await page.goto('/design');
    await choosePhoto(page, await photos.bride());
    await confirmPhoto(page);
    await button(page, 'Cocktail Dress').click();
    await generate(page);
    await expect(page).toHaveURL(SAVED_DESIGN, DRAWING);

    await closeApp(page);
    await page.goto('/design-results');
    await expect(viewPicture(page, 'front')).toBeVisible();
    await expect(indicator(page)).toHaveText('Saved on this device');
    await indicator(page).click();
    await expect(page.getByRole('region', { name: 'Waiting to sync' })).toContainText(`Design: ${PLAIN}`);
    await expect(page.getByRole('region', { name: 'Storage' })).toContainText(/\d+ MB used/);
  },
);

test('a design made offline, through a reload and a second tab, reaches another browser once @thorough', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await drawSmallFigures(context);
  await page.addInitScript(holdDrawing);
  const bride = await reachPromptSignedIn(page);
  await studioIsKept(page);
  await context.setOffline(true);
  await generate(page);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('progressbar')).toBeVisible();
  const tab = await context.newPage();
  await tab.goto('/design-results');
  await expect(heading(tab)).toHaveText('Your gown is being drawn');
  await page.evaluate('letDraw()');
  await expect(page).toHaveURL(SAVED_DESIGN, DRAWING);
  await expect(viewPicture(tab, 'back')).toBeVisible();
  await tab.close();
  await expect(indicator(page)).toHaveText('Saved on this device');

  const laptop = await browser.newPage({ baseURL, ...ONLINE_ONLY });
  await skipEngine(laptop.context());
  await signIn(laptop, bride, '/design-results');
  await expect(heading(laptop)).toHaveText('Your first gown awaits');
  await context.setOffline(false);
  await expect(viewPicture(laptop, 'front')).toBeVisible();
  await expect(indicator(page)).toHaveText('Synced');
  expect(await onServer(context, 'designs')).toMatchObject([{ prompt: PLAIN }]);

  await button(laptop, 'Delete this design').click();
  await button(laptop, /^Delete$/).click();
  await expect(heading(page)).toHaveText("We can't find this design");
  await laptop.close();
});

test('work made while her session is expired is sent exactly once', async ({ page, context }) => {
  await drawSmallFigures(context);
  const bride = await reachPromptSignedIn(page);
  await context.request.post('/api/auth/sign-out');
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Session Expired' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expect(indicator(page)).toHaveText('Needs sign-in');
  await generate(page);
  await expect(page).toHaveURL(SAVED_DESIGN, DRAWING);
  const herPlace = page.url();
  const pictures = await queuedPictures(page);
  expect(pictures.length).toBeGreaterThanOrEqual(2);

  const uploads = [];
  context.on('request', (request) => request.method() === 'PUT' && uploads.push(request.url()));
  await page.getByRole('link', { name: 'Log In to Continue' }).click();
  await expect(page.getByText('Your session has expired')).toBeVisible();
  await submitSignIn(page, bride);
  await expect(page.getByText('Welcome back! We restored your work.')).toBeVisible();
  await expect(page).toHaveURL(herPlace);
  await expect(indicator(page)).toHaveText('Synced');

  for (const hash of pictures) expect(uploads.filter((url) => url.endsWith(hash))).toHaveLength(1);
  expect(await onServer(context, 'designs')).toMatchObject([{ prompt: PLAIN }]);
  expect(await onServer(context, 'records')).toMatchObject([{ counts: { render: 1 } }]);
  expect(await onServer(context, 'drafts')).toEqual([]);
});

test('the service worker sends a shared photo with no page open @thorough', async ({
  page,
  context,
  baseURL,
}) => {
  await skipEngine(context);
  await signUp(page);
  await studioIsKept(page);
  await context.setOffline(true);
  await shareToApp(page, await photos.bride());
  await expect(page.getByText('Your inspiration is saved')).toBeVisible();
  const hashes = await queuedPictures(page);
  const statuses = () =>
    Promise.all(hashes.map(async (hash) => (await askServer(context, `pictures/${hash}`)).status()));

  await page.goto('about:blank');
  expect(new Set(await statuses())).toEqual(new Set([404]));
  await context.setOffline(false);
  const devtools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [one] }) => one && resolve(one)),
  );
  await devtools.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  const event = { origin: baseURL, registrationId, tag: 'toile-outbox', lastChance: false };
  await devtools.send('ServiceWorker.dispatchSyncEvent', event);
  await expect.poll(async () => new Set(await statuses())).toEqual(new Set([200]));

  // The photo outlasts the steps before it, each of which starts the style afresh.
  await reachPromptOnFigure(page);
  await expect
    .poll(() => onServer(context, 'drafts'))
    .toMatchObject([{ method: 'inspiration', inspirationPhotos: [expect.stringMatching(hashes.join('|'))] }]);
});

test('two accounts on one device never see or send each other’s work @thorough', async ({
  page,
  context,
}) => {
  await skipEngine(context);
  const bride = await reachPromptSignedIn(page);
  await studioIsKept(page);
  await context.setOffline(true);
  await promptBox(page).fill(WORDS);
  await chooseSignOut(page);
  await button(page, 'Keep it and sign out').click();
  await expect(page.getByText('Your account is locked on this device')).toBeVisible();
  await context.setOffline(false);

  const sister = await signUp(page);
  await expect(heading(page)).toHaveText('Begin With Your Photo');
  await expect(indicator(page)).toHaveText('Synced');
  expect(await onServer(context, 'drafts')).toEqual([]);
  await context.setOffline(true);
  await reachPromptOnFigure(page);
  await promptBox(page).fill(PLAIN);
  await indicator(page).click();
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export my work').click(),
  ]);
  await expect(page.getByText('Exported 0 designs, 1 draft')).toBeVisible();
  await page.keyboard.press('Escape');
  await chooseSignOut(page);
  await button(page, 'Discard it').click();
  await button(page, 'Discard and sign out').click();
  await expect(page.getByText('You have signed out')).toBeVisible();
  await context.setOffline(false);

  await signIn(page, bride, '/design');
  await expect(promptBox(page)).toHaveValue(WORDS);
  await expect.poll(() => onServer(context, 'drafts')).toMatchObject([{ message: WORDS }]);
  await chooseSignOut(page);
  await expect(page.getByText('You have signed out')).toBeVisible();

  // What her sister discarded is gone, but for the file that she exported.
  await signIn(page, sister, '/design');
  await expect(heading(page)).toHaveText('Begin With Your Photo');
  await indicator(page).click();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles(await download.path());
  await expect(page.getByText('Imported 0 designs, 1 draft')).toBeVisible();
  await expect.poll(() => onServer(context, 'drafts')).toMatchObject([{ message: PLAIN }]);
});

test('when two devices change her words, she is told and can restore the lost ones @thorough', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await skipEngine(context);
  const bride = await reachPromptSignedIn(page);
  const laptop = await browser.newPage({ baseURL, ...ONLINE_ONLY });
  await skipEngine(laptop.context());
  await signIn(laptop, bride, '/design');
  await expect(promptBox(laptop)).toBeVisible();
  await studioIsKept(page);

  await context.setOffline(true);
  await promptBox(page).fill(PLAIN);
  await promptBox(laptop).fill(WORDS);
  await expect.poll(() => onServer(context, 'drafts')).toMatchObject([{ message: WORDS }]);
  await context.setOffline(false);
  await button(page, /^Review$/).click();
  await expect(page.getByRole('definition')).toHaveText([PLAIN, WORDS]);
  await button(page, 'Restore the other').click();
  await expect.poll(() => onServer(context, 'drafts')).toMatchObject([{ message: WORDS }]);
  await expect(promptBox(laptop)).toHaveValue(WORDS);
  await expect(indicator(laptop)).toHaveText('Synced');
  await laptop.close();
});

testOnOwnServer(
  'an update is offered, not forced, and an old tab keeps its files @thorough',
  async ({ page, context, server }) => {
    await skipEngine(context);
    const entryScript = (tab: Page) => tab.locator('script[type=module]').first().getAttribute('src');
    const offer = page.getByText('A new version is ready');
    await reachPromptOnFigure(page);
    await studioIsKept(page);
    const oldTab = await context.newPage();
    await oldTab.goto('/');
    const oldScript = await entryScript(page);

    await server.deployAnotherBuild();
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expect(offer).toBeVisible();
    await promptBox(page).fill(WORDS);
    expect(await entryScript(page)).toBe(oldScript);

    // Both tiers have been fetched by now, so the new version needs no server.
    await server.stop();

    // The first request to take over is lost, which must end in a way on rather than a spinner.
    await page.evaluate(async () => {
      const { waiting } = await navigator.serviceWorker.ready;
      waiting.postMessage = () => Reflect.deleteProperty(waiting, 'postMessage');
      Object.assign(window, { waiting });
    });
    await button(page, /^Update$/).click();
    await button(page, 'Repair').click();
    await expect(page.getByText("The studio can't be reached just now")).toBeVisible();
    await indicator(page).click();
    await Promise.all([page.waitForEvent('load'), button(page, 'Update now').click()]);
    await expect(promptBox(page)).toHaveValue(WORDS);
    expect(await entryScript(page)).not.toBe(oldScript);
    await expect(offer).toBeHidden();
    await studioIsKept(page);

    await closeApp(page);
    await oldTab.getByRole('link', { name: 'Start Designing' }).click();
    await expect(promptBox(oldTab)).toHaveValue(WORDS);
    expect(await entryScript(oldTab)).toBe(oldScript);
    await expect(oldTab.getByText('A new version is ready')).toBeVisible();
  },
);

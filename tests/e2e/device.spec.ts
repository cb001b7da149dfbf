import { expect, type Page } from '@playwright/test';
import { button, promptBox } from '../../scripts/try-on/studio-screens.ts';
import {
  cachedPaths,
  chooseSignOut,
  indicator,
  onServer,
  reachPromptSignedIn,
  signUp,
  studioIsKept,
} from './support/device.ts';
import { drawSmallFigures, skipEngine } from './support/spare-engine.ts';
import { heading, reachPromptOnFigure, test, WORDS } from './support/studio.ts';

const accountDatabases = async (page: Page) =>
  (await page.evaluate(() => indexedDB.databases())).filter(({ name }) => name.includes('toile-account-'));

const whoIsSignedIn = async (page: Page) =>
  (await (await page.request.get('/api/auth/get-session')).json())?.user;

const draftsOnServer = async (page: Page) =>
  (await onServer(page.context(), 'drafts')).map(({ message }) => message);

const serviceWorkerInControl = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

test('the shell is cached at install without the models, and opens offline with her still signed in', async ({
  page,
  context,
}) => {
  await skipEngine(context);
  await page.goto('/');
  await serviceWorkerInControl(page);
  const cached = await cachedPaths(page);
  expect(cached).toContain('/index.html');
  expect(cached.filter((path) => /\.(wasm|tflite|data)$|heic-to/.test(path))).toEqual([]);

  const manifest = await (await page.request.get('/manifest.webmanifest')).json();
  for (const { src } of manifest.icons) await expect(await page.request.get(src)).toBeOK();
  expect(await (await page.goto('/api/health')).json()).toEqual({ status: 'ok' });

  await signUp(page);
  await page.context().setOffline(true);
  await reachPromptOnFigure(page);
  await promptBox(page).fill(WORDS);
  await page.context().setOffline(false);
  await expect.poll(() => draftsOnServer(page)).toEqual([WORDS]);
});

test('two tabs share one draft, and signing out clears the account from both @thorough', async ({
  page,
  context,
}) => {
  await skipEngine(context);
  await signUp(page);
  const second = await context.newPage();
  await reachPromptOnFigure(second);
  await promptBox(second).fill(WORDS);
  await expect(promptBox(page)).toHaveValue(WORDS);
  await expect.poll(() => draftsOnServer(page)).toEqual([WORDS]);

  await chooseSignOut(page);
  await expect(page.getByText('You have signed out')).toBeVisible();
  await expect(heading(second)).toHaveText('Begin With Your Photo');
  await expect.poll(() => accountDatabases(page)).toEqual([]);
  await expect.poll(() => whoIsSignedIn(page)).toBeUndefined();
});

test('a tab that stops answering while it replicates and drains is relieved, and overwrites nothing @thorough', async ({
  page,
  context,
}) => {
  await drawSmallFigures(context);
  await reachPromptSignedIn(page);
  await promptBox(page).fill('an older idea');
  await expect.poll(() => draftsOnServer(page)).toEqual(['an older idea']);
  // Pausing it in the middle of a transaction would block the database for every tab, which a browser never does.
  await expect(indicator(page)).toHaveText('Synced');
  await studioIsKept(page);
  const outboxLock = `toile-account-${(await whoIsSignedIn(page)).id}/outbox`;
  await page.evaluate(
    (name) => void navigator.locks.request(name, () => new Promise(() => null)).catch(() => null),
    outboxLock,
  );
  const devtools = await context.newCDPSession(page);
  await devtools.send('Debugger.enable');
  await devtools.send('Debugger.pause');

  const second = await context.newPage();
  await second.goto('/design');
  await promptBox(second).fill(WORDS);
  await button(second, 'Generate my gown').click();
  await expect
    .poll(() => onServer(context, 'records'), { timeout: 120_000 })
    .toMatchObject([{ counts: { render: 1 } }]);
  await expect.poll(() => onServer(context, 'designs')).toMatchObject([{ prompt: WORDS }]);

  await devtools.send('Debugger.disable');
  await second.close();
  await expect(heading(page)).toHaveText('Begin With Your Photo');
  await reachPromptOnFigure(page);
  await promptBox(page).fill('a later idea');
  await expect.poll(() => onServer(context, 'drafts')).toMatchObject([{ message: 'a later idea' }]);
});

test('storage cleared under an open, offline page gets her unsent work back @thorough', async ({
  page,
  context,
  baseURL,
}) => {
  await skipEngine(context);
  await reachPromptSignedIn(page);
  await serviceWorkerInControl(page);
  await context.setOffline(true);
  await promptBox(page).fill(WORDS);
  await expect(indicator(page)).toHaveAccessibleName(/Saved on/);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: baseURL, storageTypes: 'indexeddb' });

  await expect(page.getByText('We have put back the work')).toBeVisible();
  await page.reload();
  await expect(promptBox(page)).toHaveValue(WORDS);
  await context.setOffline(false);
  await expect.poll(() => draftsOnServer(page)).toEqual([WORDS]);
});

test("a frozen tab holds up no later version's upgrade, and says why it cannot go on @thorough", async ({
  page,
  context,
}) => {
  await skipEngine(context);
  await reachPromptSignedIn(page);
  const name = `toile-account-${(await whoIsSignedIn(page)).id}`;
  const later = await context.newPage();
  await later.goto('/api/health');
  // What a browser does: the event, then no more script. Its own freezing spares a page under automation.
  const devtools = await context.newCDPSession(page);
  await devtools.send('Debugger.enable');
  const paused = new Promise((resolve) => devtools.once('Debugger.paused', resolve));
  const expression = "setTimeout(() => { document.dispatchEvent(new Event('freeze')); debugger; })";
  await devtools.send('Runtime.evaluate', { expression });
  await paused;

  const version = await later.evaluate(async (database) => {
    const upgrade = indexedDB.open(database, 20);
    await new Promise((resolve) => upgrade.addEventListener('success', resolve));
    upgrade.result.close();
    return upgrade.result.version;
  }, name);
  expect(version).toBe(20);
  await devtools.send('Debugger.disable');
  await expect(page.getByText('saved by a newer version of the app').first()).toBeVisible();
});

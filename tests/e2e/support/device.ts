import { type BrowserContext, expect, type Page } from '@playwright/test';
import { button, newAccount, submitSignIn, submitSignUp } from '../../../scripts/try-on/studio-screens.ts';
import { signUpByApi } from './seed.ts';
import { reachPromptOnFigure } from './studio.ts';

export const indicator = (page: Page) =>
  page.getByRole('banner').getByRole('button', { name: /Saved on|Sync|Needs sign-in|Not saved/ });

export async function signUp(page: Page) {
  const account = newAccount();
  await page.goto('/auth?tab=signup');
  await submitSignUp(page, account);
  await expect(page).toHaveURL('/design');
  return account;
}

/** A new account at the prompt box, in one page load. */
export async function reachPromptSignedIn(page: Page) {
  const account = await signUpByApi(page.context());
  await reachPromptOnFigure(page);
  await expect(indicator(page)).toHaveAccessibleName(/Synced/);
  return account;
}

export async function signIn(page: Page, account, redirect: string) {
  await page.goto(`/auth?redirect=${redirect}`);
  await submitSignIn(page, account);
  await expect(page).not.toHaveURL(/\/auth/);
}

export async function chooseSignOut(page: Page) {
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Sign Out' }).click();
}

export async function studioIsKept(page: Page) {
  await indicator(page).click();
  const kept = page.getByText(/The studio works offline on this device \(\d+ MB\)/);
  await expect(kept).toBeVisible({ timeout: 120_000 });
  await page.keyboard.press('Escape');
}

/** Asks the server for something of the account whose cookie the browser holds. */
export async function askServer({ request }: BrowserContext, path: string) {
  const { user } = await (await request.get('/api/auth/get-session')).json();
  return request.get(`/api/v1/accounts/${user.id}/${path}`);
}

export async function onServer(context: BrowserContext, collection: string) {
  const { documents } = await (await askServer(context, `sync/${collection}`)).json();
  return documents.filter(({ deleted }) => !deleted).map(({ data }) => data);
}

export const cachedPaths = (page: Page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => new URL(url).pathname);
  });

/** Leaves the app only what it has stored itself: no page, no running service worker and no HTTP cache. */
export async function closeApp(page: Page) {
  await page.goto('about:blank');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.clearBrowserCache');
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.detach();
}

/** Posts a file as another app's share sheet would, to the target that the manifest names. */
export async function shareToApp(page: Page, file) {
  const { share_target: target } = await (await page.request.get('/manifest.webmanifest')).json();
  await page.evaluate(({ action, method, enctype, params }) => {
    const form = Object.assign(document.createElement('form'), { action, method, enctype, id: 'share' });
    const input = Object.assign(document.createElement('input'), {
      type: 'file',
      name: params.files[0].name,
    });
    input.addEventListener('change', () => form.submit());
    document.body.appendChild(form).append(input);
  }, target);
  await page.locator('#share input').setInputFiles(file);
}

/** The hashes of the pictures in an account's outbox, read with no help from the app. */
export const queuedPictures = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find((each) => /^toile-account-\w+$/.test(each.name));
    const database = await done(indexedDB.open(name));
    const rows = await done(database.transaction('outbox').objectStore('outbox').getAll());
    database.close();
    return rows.flatMap(({ command }) => command.hash ?? []);
  });

import { expect, type Page } from '@playwright/test';
import {
  button,
  newAccount,
  promptBox,
  submitSignIn,
  submitSignUp,
} from '../../scripts/try-on/studio-screens.ts';
import { heading, reachPromptOnFigure, test, WORDS } from './support/studio.ts';

const accountDatabases = async (page: Page) =>
  (await page.evaluate(() => indexedDB.databases())).filter(({ name }) => name.includes('toile-account-'));

const whoIsSignedIn = async (page: Page) =>
  (await (await page.request.get('/api/auth/get-session')).json())?.user;

async function draftsOnServer(page: Page) {
  const { id } = await whoIsSignedIn(page);
  const { documents } = await (await page.request.get(`/api/v1/accounts/${id}/sync/drafts`)).json();
  return documents.map(({ data }) => data.message);
}

async function signUp(page: Page) {
  const account = newAccount();
  await page.goto('/auth?tab=signup');
  await submitSignUp(page, account);
  await expect(page).toHaveURL('/design');
  return account;
}

async function signOut(page: Page) {
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Sign Out' }).click();
  await expect(page.getByText('You have signed out')).toBeVisible();
}

const serviceWorkerInControl = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

test('the shell is cached at install without the models, and opens offline with her still signed in', async ({
  page,
}) => {
  await page.goto('/');
  await serviceWorkerInControl(page);
  const cached = await page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => new URL(url).pathname);
  });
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

test('two tabs share one draft, and signing out clears the account from both', async ({ page, context }) => {
  await signUp(page);
  const second = await context.newPage();
  await reachPromptOnFigure(second);
  await promptBox(second).fill(WORDS);
  await expect(promptBox(page)).toHaveValue(WORDS);
  await expect.poll(() => draftsOnServer(page)).toEqual([WORDS]);

  await signOut(page);
  await expect(heading(second)).toHaveText('Begin With Your Photo');
  await expect.poll(() => accountDatabases(page)).toEqual([]);
  await expect.poll(() => whoIsSignedIn(page)).toBeUndefined();
});

test('work left unsent at an offline sign-out is hidden from the next account and waits for her', async ({
  page,
}) => {
  const bride = await signUp(page);
  await reachPromptOnFigure(page);
  await serviceWorkerInControl(page);
  await page.context().setOffline(true);
  await promptBox(page).fill(WORDS);
  await signOut(page);
  await page.context().setOffline(false);
  await expect.poll(() => whoIsSignedIn(page)).toBeUndefined();

  await signUp(page);
  await expect(heading(page)).toHaveText('Begin With Your Photo');
  expect(await draftsOnServer(page)).toEqual([]);
  await signOut(page);

  await page.goto('/auth?redirect=/design');
  await submitSignIn(page, bride);
  await expect(page).toHaveURL('/design');
  await expect(promptBox(page)).toHaveValue(WORDS);
  await expect.poll(() => draftsOnServer(page)).toEqual([WORDS]);
});

test('when the server ends her session she keeps working, and it is sent after she signs in', async ({
  page,
}) => {
  const bride = await signUp(page);
  await reachPromptOnFigure(page);
  await page.request.post('/api/auth/sign-out');
  await promptBox(page).fill(WORDS);

  await page.getByRole('link', { name: 'Log In to Continue' }).click();
  await submitSignIn(page, bride);
  await expect(page).toHaveURL('/design');
  await expect(promptBox(page)).toHaveValue(WORDS);
  await expect.poll(() => draftsOnServer(page)).toEqual([WORDS]);
});

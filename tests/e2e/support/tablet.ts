import { expect, type Page } from '@playwright/test';
import { button } from '../../../scripts/try-on/studio-screens.ts';
import { heading } from './studio.ts';

export const TABLET = { width: 1180, height: 820 };
export const PIN = '4826';

export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const barLink = (page: Page, name: string) =>
  page.getByRole('banner').getByRole('link', { name, exact: true });

export async function enterPin(page: Page, pin = PIN) {
  await field(page, 'Staff PIN').fill(pin);
  await button(page, 'Unlock').click();
}

export async function choosePin(page: Page, pin: string) {
  await field(page, 'New PIN').fill(pin);
  await field(page, 'The same again').fill(pin);
  await button(page, 'Save PIN').click();
}

export async function startWithNewClient(page: Page, name: string, contact = '') {
  await button(page, 'New client').click();
  await field(page, 'Name').fill(name);
  await field(page, 'Email or phone').fill(contact);
  await button(page, 'Start her appointment').click();
  await expect(button(page, 'Design on a figure')).toBeVisible();
}

export async function openAsStaff(page: Page, name: string) {
  await barLink(page, 'Staff').click();
  await enterPin(page);
  await expect(heading(page)).toHaveText(name);
}

export async function endAppointment(page: Page) {
  await button(page, 'End appointment').click();
  await expect(heading(page)).toHaveText('Clients');
}

/** Everything that a client could read: the text, labels and fields, the title and the address. */
export const onScreen = (page: Page) =>
  page.evaluate(() => {
    const typed = [...document.querySelectorAll('input, textarea')].map(({ value }) => value);
    return [document.title, location.href, document.body.innerHTML, ...typed].join('\n');
  });

/** Read with no help from the app. */
export const picturesOnDevice = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find((each) => /^toile-account-\w+$/.test(each.name));
    const database = await done(indexedDB.open(name));
    return done(database.transaction('pictures').objectStore('pictures').count()).finally(() =>
      database.close(),
    );
  });

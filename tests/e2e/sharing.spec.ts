import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { button, newAccount, submitSignUp, viewPicture } from '../../scripts/try-on/studio-screens.ts';
import { indicator, onServer } from './support/device.ts';
import { seedDesigns, signUpByApi } from './support/seed.ts';
import { drawSmallFigures, skipEngine } from './support/spare-engine.ts';
import { expectAccessible, heading, test } from './support/studio.ts';

const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 1440, height: 900 };
const MARKUP = '<img src=x onerror=alert(1)> & <b>bold</b>';
const GOWNS = [
  { words: 'ivory satin ball gown, square neckline' },
  { words: 'emerald satin column evening gown' },
];

/** Reaches a control by Tab alone, and presses it. */
async function pressByKeyboard(page: Page, control, key = 'Enter') {
  await expect(control).toBeVisible();
  for (
    let tabs = 0;
    tabs < 60 && !(await control.evaluate((node) => node === document.activeElement));
    tabs++
  ) {
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
  await page.keyboard.press(key);
}

async function expectSound(page: Page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

/** Whether the browser, with whatever it has cached, can still show a picture. */
const canLoad = (page: Page, src: string) =>
  page.evaluate(async (address) => (await fetch(address, { cache: 'force-cache' })).ok, src);

const linkField = (page: Page) => page.getByRole('textbox', { name: 'Link', exact: true });

// The page that a test is given is the guest's, with a service worker, and is watched for faults.
async function openAsBride(browser, viewport, seeds) {
  const context = await browser.newContext({ viewport, serviceWorkers: 'block', reducedMotion: 'reduce' });
  await signUpByApi(context);
  return { context, ids: await seedDesigns(context, seeds), bride: await context.newPage() };
}

test('a share link shows the form to a guest on a phone, who tries it on, until it is revoked @thorough', async ({
  browser,
  page: guest,
}) => {
  const { context, ids, bride } = await openAsBride(browser, DESKTOP, GOWNS.slice(0, 1));
  await Promise.all([context, guest.context()].map(drawSmallFigures));
  await bride.goto(`/design-results?design=${ids[0]}`);
  await button(bride, /^Share/)
    .first()
    .click();
  await bride.getByRole('textbox', { name: /Caption/i }).fill(MARKUP);
  await expect(bride.getByRole('radio', { name: 'The dress form' })).toBeChecked();
  await pressByKeyboard(bride, button(bride, 'Create link'));
  await expect(bride.getByText('Open · 0 views')).toBeVisible({ timeout: 120_000 });
  const address = await linkField(bride).inputValue();
  const [design] = await onServer(context, 'designs');
  const link = (await onServer(context, 'records')).find(({ purpose }) => purpose === 'share');
  expect(link.gowns[0].front).not.toBe(design.versions[0].front.hash);

  await guest.setViewportSize(PHONE);
  await guest.goto(address);
  await expect(heading(guest)).toHaveText('Ivory satin ball gown');
  await expect(guest.getByRole('blockquote')).toHaveText(MARKUP);
  await expect(guest.locator('meta[property="og:description"]')).toHaveAttribute('content', MARKUP);
  const front = await guest.getByRole('img', { name: 'from the front' }).getAttribute('src');
  expect(await sharp(await (await guest.request.get(front)).body()).metadata()).toMatchObject({
    format: 'jpeg',
  });
  await guest.getByRole('radio', { name: 'Back' }).check();
  await expect(guest.getByRole('img', { name: 'from the back' })).toBeVisible();
  await expectSound(guest);
  await expect(bride.getByText('Open · 1 view')).toBeVisible();
  await expectSound(bride);

  await pressByKeyboard(guest, button(guest, 'Try this on me'));
  await expect(guest.getByText('Trying on: Ivory satin ball gown')).toBeVisible();
  await button(guest, 'Design on a figure').click();
  await button(guest, 'Continue with this figure').click();
  await button(guest, 'Generate my gown').click();
  await submitSignUp(guest, newAccount());
  await expect(viewPicture(guest, 'front').first()).toBeVisible({ timeout: 120_000 });
  await expect
    .poll(async () => (await onServer(guest.context(), 'designs'))[0]?.versions[0].gown, { timeout: 120_000 })
    .toEqual(design.versions[0].gown);

  await guest.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await canLoad(guest, front)).toBe(true);
  await pressByKeyboard(bride, button(bride, 'Revoke'));
  await pressByKeyboard(bride, button(bride, 'Revoke for good'));
  await expect(bride.getByText('Revoked · 1 view')).toBeVisible();
  await guest.goto(address);
  await expect(heading(guest)).toHaveText('This link is closed');
  expect(await canLoad(guest, front)).toBe(false);
  await guest.context().setOffline(true);
  await guest.reload();
  await expect(heading(guest)).toHaveText(/You're offline|We couldn't open this link/);
  await context.close();
});

test('she asks her circle from a phone while offline, and sees their votes and comments @thorough', async ({
  browser,
  page: guest,
}) => {
  const { context, bride } = await openAsBride(browser, PHONE, GOWNS);
  await Promise.all([context, guest.context()].map(skipEngine));
  await bride.goto('/dashboard/trusted-circle');
  await expect(bride.getByText("You haven't asked anyone yet")).toBeVisible();
  await pressByKeyboard(bride, button(bride, 'Ask your circle'));
  await context.setOffline(true);
  await button(bride, 'Create link').click();
  await expect(bride.getByText('Please choose at least one design.')).toBeVisible();
  for (const name of ['Ivory', 'Emerald'])
    await pressByKeyboard(bride, bride.getByRole('checkbox', { name }), 'Space');
  await bride.getByRole('radio', { name: 'My figure' }).check();
  await bride.getByRole('textbox', { name: 'Who is it for?' }).fill('Bridesmaids');
  await expectSound(bride);
  await pressByKeyboard(bride, button(bride, 'Create link'));
  const card = bride.getByRole('article', { name: 'Bridesmaids' });
  await expect(card).toContainText('The link will start working once you are back online.');
  const address = await linkField(bride).inputValue();
  await context.setOffline(false);
  await expect(card).toContainText('Open until');

  await guest.setViewportSize(DESKTOP);
  await guest.goto(address);
  await expect(heading(guest)).toHaveText('Try-on would love your opinion');
  const [first, second] = [button(guest, /favourite.*No. 1/), button(guest, /favourite.*No. 2/)];
  await pressByKeyboard(guest, first);
  await pressByKeyboard(guest, second);
  await pressByKeyboard(guest, guest.getByRole('textbox', { name: 'Your name' }), 'M');
  await guest.keyboard.type('um');
  const comment = guest.getByRole('textbox', { name: 'Your comment' });
  await comment.fill('a'.repeat(501));
  await pressByKeyboard(guest, button(guest, 'Send comment'));
  await expect(guest.getByText('A comment can have at most 500 characters.')).toBeVisible();
  await expect(card.getByRole('list', { name: 'Votes' })).toHaveText(/0 votes.*Ivory.*1 vote.*Emerald.*Mum/);

  await guest.context().setOffline(true);
  await comment.fill(MARKUP);
  await button(guest, 'Send comment').click();
  await expect(guest.getByText('Please try again once you are back online.')).toBeVisible();
  await guest.context().setOffline(false);
  await button(guest, 'Send comment').click();
  for (const each of [guest, bride])
    await expect(each.getByRole('list', { name: 'Comments' })).toContainText(MARKUP);
  await guest.reload();
  await expect(second).toHaveAttribute('aria-pressed', 'true');
  for (const each of [guest, bride]) await expectSound(each);

  await context.setOffline(true);
  await button(bride, 'Revoke').click();
  await button(bride, 'Revoke for good').click();
  await expect(card).toContainText('The link will stop opening once you are back online.');
  await context.setOffline(false);
  await expect(card).toContainText('Revoked · 1 view');
  await expect(indicator(bride)).toHaveText('Synced');
  await first.click();
  await expect(guest.getByText('Your vote was not saved')).toBeVisible();
  await expect(second).toHaveAttribute('aria-pressed', 'true');
  await guest.reload();
  await expect(heading(guest)).toHaveText('This link is closed');
  await context.close();
});

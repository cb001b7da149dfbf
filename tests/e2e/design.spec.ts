import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import {
  button,
  choosePhoto,
  confirmPhoto,
  newAccount,
  promptBox,
  readPicture,
  submitSignIn,
  submitSignUp,
  viewPicture,
} from '../../scripts/try-on/studio-screens.ts';
import { askServer, onServer } from './support/device.ts';
import { skipCutout, skipEngine } from './support/spare-engine.ts';
import { expectAccessible, heading, ONLINE_ONLY, photos, test, WORDS } from './support/studio.ts';

const DRAWING = { timeout: 150_000 };

const bothViews = async (page: Page) => ({
  front: await readPicture(viewPicture(page, 'front')),
  back: await readPicture(viewPicture(page, 'back')),
});

/** How much of the picture's lower half is as light as ivory cloth. */
async function ivoryShare(picture: Buffer) {
  const pixels = await sharp(picture).resize(40, 60, { fit: 'fill' }).greyscale().raw().toBuffer();
  const lower = pixels.subarray(pixels.length / 2);
  return lower.filter((value) => value > 185).length / lower.length;
}

test('a bride sees her gown on her photo, and finds it again anywhere', async ({ page, browser }) => {
  await skipCutout(page.context());
  const account = newAccount();
  const photo = await photos.bride();

  await test.step('she designs as a visitor', async () => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Start Designing' }).click();
    await choosePhoto(page, photo);
    await expect(page.getByRole('img', { name: 'Your photo' })).toBeVisible(DRAWING);
    await expectAccessible(page);
    await confirmPhoto(page);
    await button(page, 'Wedding Dress').click();
    await promptBox(page).fill(WORDS);
    await button(page, 'Generate my gown').click();
  });

  await test.step('she signs up, and drawing starts by itself', async () => {
    await expect(page.getByRole('tab', { name: 'Sign Up', selected: true })).toBeVisible();
    await submitSignUp(page, account);
    await expect(page.getByRole('progressbar')).toBeVisible();
    await expect(page).toHaveURL(/\/design-results\?design=/, DRAWING);
  });

  const address = page.url();
  const drawn = await bothViews(page);

  await test.step('the gown is the one she asked for, front and back', async () => {
    const understood = page.getByRole('region', { name: 'What we understood' });
    for (const fact of [/Ball gown/i, /Ivory/, /Satin/, /Sweetheart/, /Chapel/]) {
      await expect(understood).toContainText(fact);
    }
    await expect(page.getByText('An illustration of your figure')).toBeVisible();
    await expect(button(page, 'Watch video')).toBeVisible();

    const before = await ivoryShare(photo.buffer);
    for (const picture of [drawn.front, drawn.back]) {
      const { width, height } = await sharp(picture).metadata();
      expect(width).toBeGreaterThanOrEqual(768);
      expect(height).toBeGreaterThanOrEqual(1152);
      expect(await ivoryShare(picture)).toBeGreaterThan(before + 0.15);
    }
    expect(drawn.front.equals(drawn.back)).toBe(false);
    await expect(page.getByRole('progressbar')).toBeHidden();
    await expectAccessible(page);
  });

  await test.step('it is there after a reload, and the draft is done with', async () => {
    await page.reload();
    expect((await bothViews(page)).front.equals(drawn.front)).toBe(true);
    await page.getByRole('link', { name: 'Back to Design' }).click();
    await expect(button(page, 'Add a full-length photo')).toBeVisible();
    await expect(button(page, 'Use my last photo')).toBeVisible();
  });

  await test.step('it is there on signing in from another browser', async () => {
    const other = await (await browser.newContext(ONLINE_ONLY)).newPage();
    await skipEngine(other.context());
    await other.goto(address);
    await expect(heading(other)).toHaveText('Sign in to see your gowns');
    await other.getByRole('link', { name: 'Sign In' }).click();
    await submitSignIn(other, account);
    await expect(other).toHaveURL(address);

    const fetched = await bothViews(other);
    expect(fetched.front.equals(drawn.front)).toBe(true);
    expect(fetched.back.equals(drawn.back)).toBe(true);
    await other.context().close();

    const [{ versions }] = await onServer(page.context(), 'designs');
    const thumbnail = await askServer(page.context(), `pictures/${versions[0].front.thumbnail}`);
    expect(await thumbnail.json()).toMatchObject({ width: 360, height: 540 });
  });
});

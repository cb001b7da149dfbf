import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { chromiumOptions } from '../../scripts/lib/chromium.ts';
import {
  button,
  choosePhoto,
  confirmPhoto,
  promptBox,
  readPicture,
  viewPicture,
} from '../../scripts/try-on/studio-screens.ts';
import { onServer } from './support/device.ts';
import { putOnPlan, rowsOf } from './support/operator.ts';
import { seedDesigns, signUpByApi } from './support/seed.ts';
import { drawSmall, drawSmallFigures, skipCutout } from './support/spare-engine.ts';
import { test as base, expectAccessible, ONLINE_ONLY, photos } from './support/studio.ts';
import { readVideo } from './support/video.ts';

const DRAWING = { timeout: 150_000 };
const MARK = { width: 48, height: 48, channels: 3, background: '#f00' } as const;

/** Chromium's fake camera shows the bride, with a red mark at the top left to tell a mirrored photo by. */
const test = base.extend({
  launchOptions: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'toile-camera-'));
      const feed = join(folder, 'feed.mjpeg');
      const marked = sharp((await photos.bride()).buffer).composite([
        { input: { create: MARK }, left: 0, top: 0 },
      ]);
      await marked.jpeg({ quality: 92 }).toFile(feed);
      await use(
        chromiumOptions(['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${feed}`]),
      );
      await rm(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

test.use(ONLINE_ONLY);

const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const slider = (page: Page, name: string) => page.getByRole('slider', { name });
const field = (page: Page, name: string) => page.getByRole('textbox', { name });
const placeOf = async (handle: Locator) => Number(await handle.getAttribute('aria-valuenow'));

async function drag(page: Page, from: Locator, x: number, y: number) {
  await from.hover();
  const box = await from.boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + x, box.y + box.height / 2 + y, { steps: 2 });
  await page.mouse.up();
}

/** The share of pixels that plainly differ. */
async function changeBetween(...pictures: Buffer[]) {
  const [one, other] = await Promise.all(
    pictures.map((each) => sharp(each).resize(128, 192).removeAlpha().greyscale().raw().toBuffer()),
  );
  return one.filter((value, index) => Math.abs(value - other[index]) > 24).length / one.length;
}

test('on a phone she takes her photo, corrects its fit and adds her back', async ({ page, context }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await Promise.all([skipCutout(context), drawSmall(context)]);
  const account = await signUpByApi(context);
  await page.goto('/design');
  const dialog = page.getByRole('dialog');
  const storedPhoto = async () => (await onServer(context, 'library'))[0];
  const savedFront = async () => (await onServer(context, 'designs'))[0]?.versions.at(-1).front?.hash;

  await test.step('the camera', async () => {
    await context.grantPermissions([]);
    await button(page, 'Use the camera').click();
    await expect(dialog.getByRole('alert')).toContainText('The camera is blocked for this site');
    await context.grantPermissions(['camera']);
    await button(page, 'Try Again').click();

    const liveTrack = async () => {
      await expect(button(page, 'Take the photo')).toBeEnabled();
      return dialog.locator('video').evaluateHandle((video) => video.srcObject.getTracks()[0]);
    };
    const closed = await liveTrack();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect.poll(() => closed.evaluate((track) => track.readyState)).toBe('ended');

    await button(page, 'Use the camera').click();
    await radio(page, 'Off').check();
    await button(page, 'Take the photo').click();
    await button(page, 'Retake').click();
    const used = await liveTrack();
    await radio(page, '3 s').check();
    await button(page, 'Take the photo').click();
    await expect(page.getByRole('timer')).toHaveText(/[123]/);
    await button(page, 'Keep this photo').click();
    expect(await used.evaluate((track) => track.readyState)).toBe('ended');

    const kept = page.getByRole('img', { name: 'Your photo' });
    await expect(kept).toBeVisible(DRAWING);
    const corner = sharp(await readPicture(kept)).extract({ left: 8, top: 8, width: 1, height: 1 });
    const [red, green] = await corner.raw().toBuffer();
    expect(red - green).toBeGreaterThan(150);
  });

  await confirmPhoto(page);
  await button(page, 'Wedding Dress').click();
  await button(page, 'Take a Quiz').click();
  await button(page, 'Describe Style').click();
  await promptBox(page).fill('black crepe strapless sheath');
  await button(page, 'Generate my gown').click();
  await expect(button(page, 'Before / After')).toBeVisible(DRAWING);
  const front = viewPicture(page, 'front');
  const unfitted = await readPicture(front);
  await expect.poll(savedFront).toBeDefined();
  const firstHash = await savedFront();

  await test.step('before and after', async () => {
    await button(page, 'Before / After').click();
    const divider = slider(page, 'Before and after');
    await drag(page, divider, -90, 0);
    expect(await placeOf(divider)).toBeLessThan(30);
    await divider.press('End');
    await expect(divider).toHaveAttribute('aria-valuetext', '100% your photo, 0% the gown');
    await expect(page.getByRole('img', { name: 'Before: your photo' })).toBeInViewport();
    await button(page, 'Before / After').click();
  });

  const waistLeft = slider(page, 'Waist, left end');
  const moved = await test.step('adjust fit', async () => {
    await button(page, 'Adjust fit').first().click();
    const read = await placeOf(waistLeft);
    await drag(page, waistLeft, -30, 0);
    await slider(page, 'Waist, right end').press('Shift+ArrowRight');
    await button(page, 'Reset').click();
    await button(page, 'Undo').click();
    const place = await placeOf(waistLeft);
    expect(place).toBeLessThan(read - 1);
    await expectAccessible(page);

    await radio(page, 'Measurements').check();
    await radio(page, 'cm').check();
    await field(page, 'Height').fill(`5'6"`);
    await field(page, 'Bust').fill('36');
    await button(page, 'Save fit').click();
    await expect(field(page, 'Bust')).toHaveAccessibleDescription('We can draw from 45 cm to 200 cm.');
    await button(page, 'Did you mean 36 in?').click();

    await radio(page, 'Brush').check();
    await drag(page, page.getByRole('application'), 0, 40);
    await page.keyboard.press('Escape');
    await button(page, 'Keep adjusting').click();
    await button(page, 'Save fit').click();
    await expect(dialog).toBeHidden();
    await expect.poll(async () => (await storedPhoto())?.build).toEqual({ heightCm: 167.6, bustCm: 91.4 });
    expect((await storedPhoto()).fit).toEqual({ waist: expect.any(Object), strokes: [expect.any(Object)] });
    return place;
  });

  await test.step('it changes the picture, and is remembered', async () => {
    await expect.poll(savedFront, DRAWING).not.toBe(firstHash);
    await page.reload();
    expect(await changeBetween(unfitted, await readPicture(front))).toBeGreaterThan(0.002);
    await button(page, 'Adjust fit').first().click();
    await expect(waistLeft).toHaveAttribute('aria-valuenow', String(moved), DRAWING);
    await page.keyboard.press('Escape');
  });

  await test.step('her back', async () => {
    await button(page, 'Show Back').click();
    await button(page, 'Add a photo of your back').click();
    await choosePhoto(page, { name: 'back.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('no picture') });
    await expect(dialog.getByRole('alert')).toContainText('Please select a valid image file');
    await choosePhoto(page, await photos.fromBehind());
    await confirmPhoto(page);
    await expect.poll(async () => (await storedPhoto()).back?.master.hash).toMatch(/^\w{64}$/);

    await button(page, 'Change your back photo').click();
    await expectAccessible(page);
    await button(page, 'Remove').click();
    await expect.poll(storedPhoto).toMatchObject({ back: null, build: { heightCm: 167.6 } });
  });

  const events = async () => (await rowsOf(account, 'journeyEvent')).map(({ name }) => name);
  await expect.poll(events).toEqual(expect.arrayContaining(['photo_uploaded', 'design_method_selected']));
});

test('she turns the gown for nothing, and saves its video from her plan', async ({ page, context }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await drawSmallFigures(context);
  const account = await signUpByApi(context);
  const [id] = await seedDesigns(context, [{ words: 'black crepe sheath with a low back' }]);
  await putOnPlan(account, 'basic_9_90');
  await page.goto(`/design-results?design=${id}`);

  const table = slider(page, 'Turn the gown');
  const shown = async () =>
    Buffer.from(
      await table.locator('canvas').evaluate((canvas) => canvas.toDataURL().split(',')[1]),
      'base64',
    );
  await table.press('Home');
  await expect(table.locator('canvas')).toHaveCSS('opacity', '1', DRAWING);
  const facing = await shown();
  await table.press('End');
  await expect(table).toHaveAttribute('aria-valuetext', '180 degrees, from the back');
  await expect.poll(async () => changeBetween(facing, await shown())).toBeGreaterThan(0.005);
  await drag(page, table, 60, 0);
  expect(await placeOf(table)).toBeGreaterThan(200);

  await button(page, 'Watch video').click();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Watch video')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Click video to play/pause • ESC to close • Download to save')).toBeVisible(
    DRAWING,
  );
  await expect(page.getByText('(10 left)')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play video').click();
  await button(page, 'Pause video').click();

  /** An open page hears of it with the next thing that the server counts. */
  async function changePlan(plan) {
    await putOnPlan(account, plan);
    const { user } = await (await page.request.get('/api/auth/get-session')).json();
    const data = { type: 'record-usage', use: 'render' };
    await expect(
      await page.request.put(`/api/v1/accounts/${user.id}/commands/${randomUUID()}`, { data }),
    ).toBeOK();
  }
  const downloadButton = page.getByRole('dialog').getByRole('button', { name: 'Download' });
  const save = async () => (await Promise.all([page.waitForEvent('download'), downloadButton.click()]))[0];
  await changePlan('free');
  await expect(page.getByText('Saving it needs a paid plan')).toBeVisible();
  await downloadButton.click();
  await expect(page.getByText("The Free plan doesn't include videos.")).toBeVisible();
  await button(page, 'Not now').click();
  await changePlan('basic_9_90');
  await expect(page.getByText('(10 left)')).toBeVisible();

  await save();
  const download = await save();
  expect(download.suggestedFilename()).toMatch(/^toile-\w+-black-crepe-sheath-video-[\d-]{10}\.(mp4|webm)$/);
  await expect(page.getByText('(9 left)')).toBeVisible();
  const { frames, seconds, ...size } = await readVideo(page, await download.path());
  expect(size).toEqual({ width: 720, height: 1080 });
  expect(seconds).toBeGreaterThan(2.9);
  expect(await changeBetween(facing, frames[0])).toBeLessThan(await changeBetween(facing, frames[1]));
});

test("where the device can't draw, the slot is Coming Soon", async ({ page, context }) => {
  await context.addInitScript('delete window.OffscreenCanvas');
  await signUpByApi(context);
  const [id] = await seedDesigns(context, [{ words: 'ivory satin ball gown' }]);
  await page.goto(`/design-results?design=${id}`);
  await expect(page.getByText('Coming Soon')).toBeVisible();
  await expect(button(page, 'Watch video')).toBeHidden();
});

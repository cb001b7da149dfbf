import { createHash, randomUUID } from 'node:crypto';
import { type BrowserContext, expect, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { button, problem, promptBox, readPicture, viewPicture } from '../../scripts/try-on/studio-screens.ts';
import { changeBetween } from './support/change-between.ts';
import { indicator, onServer, studioIsKept } from './support/device.ts';
import { holdBackViews, loseEveryFrontView, loseNextBackView } from './support/drawing-faults.ts';
import { putOnPlan, rowsOf } from './support/operator.ts';
import { seedDesigns, signUpByApi } from './support/seed.ts';
import { drag, placeOf, slider } from './support/sliders.ts';
import { drawSmall, drawSmallFigures, skipCutout, turnSmallFigures } from './support/spare-engine.ts';
import {
  expectAccessible,
  jpegFile,
  ONLINE_ONLY,
  photos,
  reachPromptOnFigure,
  test,
} from './support/studio.ts';
import { moveFingers } from './support/touch.ts';
import { readVideo } from './support/video.ts';

const DRAWING = { timeout: 150_000 };
const WORDS = 'ivory crepe column, sweetheart neckline, no train';

const exactly = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const dressBox = (page: Page) => page.getByRole('textbox', { name: 'Change it in words' });
const history = (page: Page) => page.getByRole('log', { name: 'Edit history' });
const isCurrent = (page: Page, number: number) =>
  expect(button(page, `Version ${number} is current`)).toBeVisible(DRAWING);
const isSettled = (page: Page) =>
  expect(page.getByRole('dialog').getByText('Updating')).toHaveCount(0, DRAWING);

const plain = (background: string) =>
  sharp({ create: { width: 512, height: 768, channels: 3, background } })
    .jpeg()
    .toBuffer();

async function say(box: Locator, words: string) {
  await box.fill(words);
  await box.press('Enter');
}

/** Reaches it with Tab alone, and presses Enter. */
async function pressByKeyboard(page: Page, target: Locator) {
  await tabTo(page, target);
  await page.keyboard.press('Enter');
}

async function tabTo(page: Page, target: Locator) {
  const element = await target.elementHandle();
  for (let presses = 0; presses < 80; presses++) {
    const position = await element.evaluate((it) => document.activeElement.compareDocumentPosition(it));
    if (position === 0) return;
    const isBehind = position & 2;
    await page.keyboard.press(isBehind ? 'Shift+Tab' : 'Tab');
  }
  throw new Error(`Tab never reached ${target}`);
}

async function downloadBy(page: Page, press: () => Promise<unknown>) {
  return (await Promise.all([page.waitForEvent('download'), press()]))[0];
}

/** How much lighter than its darkest pixel the lightest is, in the middle and along the foot of a picture. */
async function marksOn(path: string) {
  const { data, info } = await sharp(path).greyscale().raw().toBuffer({ resolveWithObject: true });
  const range = (top: number, bottom: number) => {
    const band = data.subarray(
      Math.round(top * info.height) * info.width,
      Math.round(bottom * info.height) * info.width,
    );
    return band.reduce((a, b) => Math.max(a, b)) - band.reduce((a, b) => Math.min(a, b));
  };
  return { middle: range(0.4, 0.6) > 25, foot: range(0.9, 1) > 25 };
}

async function cornerColour(picture: Locator) {
  const [red, green, blue] = await sharp(await readPicture(picture))
    .extract({ left: 6, top: 6, width: 1, height: 1 })
    .raw()
    .toBuffer();
  return { red, green, blue };
}

async function putOnServer({ request }: BrowserContext, path: string, options) {
  const { user } = await (await request.get('/api/auth/get-session')).json();
  await expect(await request.put(`/api/v1/accounts/${user.id}/${path}`, options)).toBeOK();
}

async function spend(context: BrowserContext, use: string, count: number) {
  for (let used = 0; used < count; used++)
    await putOnServer(context, `commands/${randomUUID()}`, { data: { type: 'record-usage', use } });
}

/** An open page hears of it with the next thing that the server counts. */
async function changePlan(context: BrowserContext, account, plan) {
  await putOnPlan(account, plan);
  await spend(context, 'render', 1);
}

test.describe('on a desktop', () => {
  test.use({ ...ONLINE_ONLY, viewport: { width: 1440, height: 900 } });

  test('by keyboard she views, keeps, reports and edits a gown @thorough', async ({ page, context }) => {
    await drawSmallFigures(context);
    const account = await signUpByApi(context);
    const [id] = await seedDesigns(context, [{ words: WORDS, front: await plain('#456') }]);
    await page.goto(`/design-results?design=${id}`);
    const viewer = page.getByRole('dialog');
    const saved = async () => (await onServer(context, 'designs'))[0];
    const download = () => downloadBy(page, () => pressByKeyboard(page, exactly(page, 'Download')));

    await test.step('three slots in a row', async () => {
      await expect(page.getByText('Click any gown to see it in full detail')).toBeVisible();
      await expect(page.getByRole('link', { name: 'Get Quote (Upgrade Required)' })).toHaveAttribute(
        'href',
        '/pricing',
      );
      await expect(page.getByRole('figure')).toHaveText([
        /Front/,
        /BackAn illustration of your figure/,
        /Video/,
      ]);
      for (const slot of await page.getByRole('figure').all())
        await expect(slot).toBeInViewport({ ratio: 1 });
      await expect(button(page, 'Adjust fit')).toHaveCount(0);
      await expectAccessible(page);
    });

    await test.step('the viewer', async () => {
      await pressByKeyboard(page, button(page, 'See the front in full detail'));
      await expect(viewer).toContainText('1 of 3');
      const picture = viewPicture(page, 'front');
      const resting = await picture.boundingBox();
      const scale = async () => Number(((await picture.boundingBox()).width / resting.width).toFixed(2));
      for (const [key, presses, expected] of [
        ['+', 6, 2],
        ['-', 8, 0.5],
        ['0', 1, 1],
      ] as const) {
        for (let pressed = 0; pressed < presses; pressed++) await page.keyboard.press(key);
        await expect.poll(scale).toBe(expected);
      }
      await page.mouse.click(720, 300);
      await expect.poll(scale).toBe(1.5);
      const { y } = await picture.boundingBox();
      await page.keyboard.press('ArrowDown');
      await expect.poll(async () => (await picture.boundingBox()).y).toBeLessThan(y);
      await pressByKeyboard(page, button(page, 'Reset zoom'));
      await expect.poll(scale).toBe(1);

      await page.mouse.click(720, 300, { button: 'right' });
      await expect(viewer).toContainText('Please use the Download button ↓');
      await page.keyboard.press('ArrowLeft');
      await expect(viewer).toContainText('3 of 3');
      await expect(exactly(page, 'Edit')).toHaveCount(0);
      await page.keyboard.press('ArrowLeft');
      await expect(viewPicture(page, 'back')).toBeVisible();
      await pressByKeyboard(page, button(page, 'Previous'));
      await expect(button(page, 'Show Front')).toHaveAttribute('aria-current', 'true');
      await expect(viewer.getByRole('link', { name: 'Get Custom Quote for This Design' })).toBeVisible();
      await expect(viewer).not.toContainText('Please use the Download');
      await expectAccessible(page);
    });

    await test.step('download, favourite and report', async () => {
      const file = await download();
      expect(file.suggestedFilename()).toMatch(/front.*\.jpg$/);
      expect(await marksOn(await file.path())).toEqual({ middle: true, foot: false });
      await changePlan(context, account, 'basic_9_90');
      await expect(button(page, 'Get Custom Quote for This Design')).toBeVisible();
      expect(await marksOn(await (await download()).path())).toEqual({ middle: false, foot: true });

      await pressByKeyboard(page, exactly(page, 'Favorite'));
      await expect.poll(saved).toMatchObject({ favourite: true });

      await pressByKeyboard(page, button(page, 'Report Issue'));
      await tabTo(page, page.getByRole('radio', { name: 'Image Quality Issue' }));
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('Tab');
      await page.keyboard.type('Too plain - 0 beads');
      await pressByKeyboard(page, button(page, 'Submit report'));
      await expect(page.getByText("We've received your feedback").first()).toBeVisible();
      expect(await rowsOf(account, 'supportTicket')).toMatchObject([
        { initialMessage: 'Too plain - 0 beads' },
      ]);
      await page.keyboard.press('Escape');
      await expect(viewer).toContainText('1 of 3');
    });

    await test.step('words that change nothing are free, and both views change together', async () => {
      await pressByKeyboard(page, exactly(page, 'Edit'));
      await expect(button(page, 'Send')).toBeDisabled();
      await expect(button(page, 'Undo')).toBeDisabled();
      await tabTo(page, dressBox(page));
      await say(dressBox(page), '<b>zorblax</b>');
      await expect(history(page)).toContainText(/<b>zorblax<\/b>Nothing changed\. We couldn't use .*zorblax/);
      await expect(page.getByText('100 edits left').first()).toBeVisible();

      const before = await readPicture(viewPicture(page, 'front'));
      await page.evaluate(holdBackViews);
      await page.keyboard.type('square');
      await page.keyboard.press('Shift+Enter');
      await expect(dressBox(page)).toHaveValue('square\n');
      await say(dressBox(page), 'a square neckline');
      await expect.poll(() => page.evaluate('backIsHeld'), DRAWING).toBe(true);
      await expect(page.getByRole('dialog').getByText('Updating')).toHaveCount(2);
      expect((await readPicture(viewPicture(page, 'front'))).equals(before)).toBe(true);
      await page.evaluate('letBackDraw()');
      await expect(page.getByText('Edit Applied')).toBeVisible(DRAWING);
      await expect(history(page)).toContainText(
        '✓ Changes applied successfullyNeckline: sweetheart → square',
      );
      await expect(page.getByText('99 edits left').first()).toBeVisible();
      expect((await readPicture(viewPicture(page, 'front'))).equals(before)).toBe(false);
      await expectAccessible(page);
    });

    await test.step('a cancelled edit leaves nothing, and a control branches for free', async () => {
      await page.evaluate(holdBackViews);
      await say(dressBox(page), 'make it red');
      await pressByKeyboard(page, button(page, 'Cancel'));
      await page.evaluate('letBackDraw()');
      await pressByKeyboard(page, button(page, 'Undo'));
      await isCurrent(page, 1);
      await page.keyboard.press('Control+Shift+Z');
      await isCurrent(page, 2);
      await pressByKeyboard(page, button(page, 'Restore version 1'));
      await isCurrent(page, 1);

      await pressByKeyboard(page, exactly(page, 'Controls'));
      await tabTo(page, page.getByRole('radio', { name: 'Column', exact: true }));
      await page.keyboard.press('ArrowLeft');
      await pressByKeyboard(page, exactly(page, 'Words'));
      await isCurrent(page, 3);
      await expect(history(page)).toContainText(/Version 3 · from 1.*Silhouette: column → sheath/);
      await expect(history(page)).not.toContainText('make it red');
      await page.keyboard.press('Escape');
      await expect(exactly(page, 'Edit')).toBeFocused();
      await page.keyboard.press('Escape');
      await expect(button(page, 'See the front in full detail')).toBeFocused();
    });

    await test.step('the history syncs, and survives a reload', async () => {
      await expect.poll(saved).toMatchObject({ versions: [{}, { prompt: 'a square neckline' }, {}] });
      await page.reload();
      await pressByKeyboard(page, button(page, 'Edit Dress'));
      await expect(history(page)).toContainText('Neckline: sweetheart → square');
      await isCurrent(page, 3);
      await expect(page.getByText('99 edits left').first()).toBeVisible();
    });
  });

  test('she turns the gown for nothing, and saves its video from her plan @thorough', async ({
    page,
    context,
  }) => {
    await turnSmallFigures(context);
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

    await pressByKeyboard(page, button(page, 'Watch video'));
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

    const downloadButton = page.getByRole('dialog').getByRole('button', { name: 'Download' });
    const save = () => downloadBy(page, () => pressByKeyboard(page, downloadButton));
    await changePlan(context, account, 'free');
    await expect(page.getByText('Saving it needs a paid plan')).toBeVisible();
    await downloadButton.click();
    await expect(page.getByText("The Free plan doesn't include videos.")).toBeVisible();
    await button(page, 'Not now').click();
    await changePlan(context, account, 'basic_9_90');
    await expect(page.getByText('(10 left)')).toBeVisible();

    await save();
    const download = await save();
    expect(download.suggestedFilename()).toMatch(
      /^toile-\w+-black-crepe-sheath-video-[\d-]{10}\.(mp4|webm)$/,
    );
    await expect(page.getByText('(9 left)')).toBeVisible();
    const { frames, seconds, ...size } = await readVideo(page, await download.path());
    expect(size).toEqual({ width: 720, height: 1080 });
    expect(seconds).toBeGreaterThan(2.9);
    expect(await changeBetween(facing, frames[0])).toBeLessThan(await changeBetween(facing, frames[1]));
  });

  test("where the device can't draw, the slot is Coming Soon @thorough", async ({ page, context }) => {
    await context.addInitScript('delete window.OffscreenCanvas');
    await signUpByApi(context);
    const [id] = await seedDesigns(context, [{ words: 'ivory satin ball gown' }]);
    await page.goto(`/design-results?design=${id}`);
    await expect(page.getByText('Coming Soon')).toBeVisible();
    await expect(button(page, 'Watch video')).toBeHidden();
  });

  test('on her photo she is told of the studio, may have her room, and borrows from a photo @thorough', async ({
    page,
    context,
  }) => {
    await drawSmall(context);
    await skipCutout(context);
    await signUpByApi(context);
    const bride = await photos.bride();
    const hash = createHash('sha256').update(bride.buffer).digest('hex');
    await putOnServer(context, `pictures/${hash}`, {
      data: bride.buffer,
      headers: { 'Content-Type': 'image/jpeg' },
    });
    const { width, height } = await sharp(bride.buffer).metadata();
    const photo = { hash, width, height };
    const wearer = { kind: 'photo', photoId: 'her-photo', master: photo, preview: photo, person: null };
    const photoNotes = { canRepairRoom: false, hasLooseClothes: true };
    const [id] = await seedDesigns(context, [{ words: WORDS, wearer, photoNotes }]);

    const workers = [];
    page.on('worker', (worker) => workers.push(worker.url()));
    await page.goto(`/design-results?design=${id}`);
    await expect(page.getByText('We put you in our studio')).toBeVisible();
    await expect(page.getByText('Your clothes in this photo are loose')).toBeVisible();
    await expect(button(page, 'Add a photo of your back')).toBeVisible();
    await expect(button(page, 'Before / After')).toHaveCount(0);
    await expectAccessible(page);
    expect(workers.filter((url) => url.includes('vision'))).toEqual([]);

    await button(page, 'Use my room anyway').click();
    await expect(page.getByText('Background Updated')).toBeVisible(DRAWING);
    await expect(button(page, 'Before / After')).toBeVisible();

    await button(page, 'Edit Dress').click();
    await page.getByLabel('Add inspiration photos').setInputFiles(bride);
    await expect(button(page, 'Remove inspiration 1')).toBeVisible();
    await expect(button(page, 'Send')).toBeDisabled();
    await say(dressBox(page), 'the colour from this photo');
    await isCurrent(page, 3);
    const entry = history(page).getByRole('listitem').last();
    await expect(entry).toContainText(/Colour: ivory → [\w ]*(navy|blue)[\w ]*$/);
    await expect(entry.getByRole('img', { name: 'Inspiration 1' })).toBeVisible();
    await expect(button(page, 'Remove inspiration 1')).toHaveCount(0);
    const inRoom = { backdrop: { kind: 'room' } };
    await expect.poll(() => onServer(context, 'designs')).toMatchObject([{ versions: [{}, inRoom, inRoom] }]);
  });

  test('Try Again with no renders left offers a plan, and keeps her draft @thorough', async ({
    page,
    context,
  }) => {
    await drawSmallFigures(context);
    await signUpByApi(context);
    await reachPromptOnFigure(page);
    await page.evaluate(loseEveryFrontView);
    await say(promptBox(page), WORDS);
    await expect(problem(page)).toBeVisible(DRAWING);

    // Her other device uses them up. Until this one hears of it, it goes by what it last knew.
    await spend(context, 'render', 5);
    await expect(async () => {
      if (await button(page, 'Try Again').isVisible()) await button(page, 'Try Again').press('Enter');
      await expect(page.getByRole('dialog')).toContainText('5 new designs a month', { timeout: 1000 });
    }).toPass();
    await page.keyboard.press('Escape');
    await expect(problem(page)).toContainText('Everything you chose is still here');
    await page.getByRole('link', { name: 'Back to Design' }).click();
    await expect(promptBox(page)).toHaveValue(WORDS);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('offline she generates, looks and changes backgrounds, up to her limits @thorough', async ({
    page,
    context,
  }) => {
    await drawSmallFigures(context);
    const account = await signUpByApi(context);
    await spend(context, 'render', 4);
    await spend(context, 'change-request', 4);
    await reachPromptOnFigure(page);
    await studioIsKept(page);
    await expect.poll(() => indicator(page).innerText()).toBe('Synced');
    await context.setOffline(true);
    const front = viewPicture(page, 'front');
    const sceneBox = page.getByRole('textbox', { name: 'Describe the background' });
    const place = (name: string) => page.getByRole('radio', { name, exact: true });

    await test.step('the front shows before the back is drawn', async () => {
      await page.evaluate(holdBackViews);
      await say(promptBox(page), WORDS);
      await expect(front).toBeVisible(DRAWING);
      await expect(page.getByRole('progressbar')).toBeInViewport();
      await expect(page.getByText('Click any gown')).toHaveCount(0);
      await page.evaluate('letBackDraw()');
      await expect(page).toHaveURL(/design=/, DRAWING);
    });

    await test.step('swipe, pinch and pan', async () => {
      await moveFingers(page, [
        [330, 400],
        [40, 400],
      ]);
      await expect(viewPicture(page, 'back')).toBeInViewport({ ratio: 0.99 });
      await button(page, 'See the back in full detail').tap();
      await expect(page.getByRole('dialog')).toContainText('2 of 3');
      await moveFingers(page, [
        [100, 250],
        [300, 250],
      ]);
      await expect(page.getByRole('dialog')).toContainText('1 of 3');
      await moveFingers(
        page,
        [
          [175, 300],
          [70, 300],
        ],
        [
          [215, 300],
          [320, 300],
        ],
      );
      await expect(page.getByRole('dialog')).toContainText('Zoom 200%');
      const { x } = await front.boundingBox();
      await moveFingers(page, [
        [250, 250],
        [150, 250],
      ]);
      await expect.poll(async () => (await front.boundingBox()).x).toBeLessThan(x - 50);
      await expectAccessible(page);
    });

    await test.step('a scene we lack gets the nearest, and uses her last edit', async () => {
      await page.evaluate('history.back()');
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await button(page, 'Change Background').tap();
      await button(page, 'Show Front').tap();
      await expect(page.getByText('1 edit left').last()).toBeVisible();
      await say(sceneBox, 'in a vineyard');
      await expect(page.getByText('Background Updated')).toBeVisible(DRAWING);
      await expect(page.getByText('We have no scene for “vineyard”').last()).toBeVisible();
      await expect(place('Garden')).toBeChecked();
      await expect(front).toBeInViewport({ ratio: 0.99 });
      await expect(page.getByText('No edits left').last()).toBeVisible();
      await expectAccessible(page);

      await say(sceneBox, 'on the beach');
      await expect(page.getByText("Edit Limit ReachedYou've used all your monthly edits.")).toBeVisible();
      await expect(exactly(page, 'Upgrade')).toBeVisible();
      await expect(sceneBox).toHaveValue('on the beach');
    });

    await test.step('a failure leaves the pictures as they were', async () => {
      const before = await readPicture(front);
      await page.evaluate(loseNextBackView);
      await place('Chapel').tap();
      await expect(page.getByText('Background Change Failed')).toBeVisible(DRAWING);
      await expect(page.getByText('⚠ Failed to apply changes').last()).toBeVisible();
      await expect(place('Garden')).toBeChecked();
      expect((await readPicture(front)).equals(before)).toBe(true);
      await button(page, 'Try Again').press('Enter');
      await expect(place('Chapel')).toBeChecked();
      await isSettled(page);
    });

    await test.step('her own venue', async () => {
      const field = page.getByLabel('Add your venue');
      await field.setInputFiles(jpegFile(Buffer.from('not a picture')));
      await expect(page.getByRole('alert')).toContainText('Please select a valid image file');
      await field.setInputFiles(jpegFile(await plain('#1030d0')));
      await expect(place('Your venue')).toBeChecked();
      await isSettled(page);
      const { red, blue } = await cornerColour(front);
      expect(blue - red).toBeGreaterThan(80);
    });

    await test.step('a version whose pictures were let go is drawn again', async () => {
      await page.reload();
      await button(page, 'Edit Dress').tap();
      await expect(history(page)).toContainText('Background: chapel → your venue');
      await expect(history(page).locator('img')).toHaveCount(3);
      await button(page, 'Restore version 1').tap();
      await expect(history(page).locator('img')).toHaveCount(4, DRAWING);
      const { red, blue } = await cornerColour(front);
      expect(blue - red).toBeLessThan(20);
      await button(page, 'Done').tap();
    });

    await test.step('with no renders left she is offered a plan, and it all syncs', async () => {
      await button(page, 'Try other words').tap();
      await promptBox(page).press('Enter');
      await expect(page.getByRole('dialog')).toContainText('5 new designs a month');
      await context.setOffline(false);
      await expect
        .poll(() => onServer(context, 'designs'))
        .toMatchObject([{ versions: [{}, { prompt: 'Background: in a vineyard' }, {}, {}] }]);
      await expect
        .poll(() => onServer(context, 'records'))
        .toMatchObject([{ counts: { render: 5, 'change-request': 5 } }]);
      await expect
        .poll(async () => (await rowsOf(account, 'journeyEvent')).map(({ name }) => name))
        .toEqual(expect.arrayContaining(['design_started', 'design_completed', 'first_design']));
    });
  });
});

import { expect } from '@playwright/test';
import { launchChromium } from '../../scripts/lib/chromium.ts';
import {
  button,
  choosePhoto,
  confirmPhoto,
  consent,
  problem,
  promptBox,
} from '../../scripts/try-on/studio-screens.ts';
import { drawSmall, skipCutout } from './support/spare-engine.ts';
import {
  expectAccessible,
  heading,
  jpegFile,
  ONLINE_ONLY,
  photos,
  reachPromptOnFigure,
  test,
  WORDS,
} from './support/studio.ts';

const LOOKING = { timeout: 120_000 };

test.use(ONLINE_ONLY);
test.beforeEach(({ context }) => Promise.all([skipCutout(context), drawSmall(context)]));

test('a refused photo gets its reason and the ways on, and her draft stays @thorough', async ({ page }) => {
  const good = await photos.bride();
  await page.goto('/design');
  // Phones append a video to a motion photo in the same way.
  await choosePhoto(page, jpegFile(Buffer.concat([good.buffer, Buffer.alloc(11 * 1024 * 1024)])));
  await expect(problem(page)).toContainText('Image must be less than 10MB');
  await button(page, 'Shrink it for me').click();
  await expect(consent(page)).toBeVisible(LOOKING);
  await button(page, 'Use this photo').click();
  await expect(problem(page)).toContainText('tick the box');
  await confirmPhoto(page);
  await button(page, 'Wedding Dress').click();
  await promptBox(page).fill(WORDS);
  await button(page, 'Step 1').click();

  const refusals = [
    [jpegFile(Buffer.from('a list of guests')), 'Please select a valid image file'],
    [jpegFile(Buffer.alloc(0)), 'This file is empty'],
    [jpegFile(good.buffer.subarray(0, good.buffer.length / 2)), 'cut off partway'],
    [await photos.nobody(), "couldn't find a person"],
    [await photos.cropped(), 'cuts off part of your body'],
    [await photos.fromBehind(), 'from behind'],
  ] as const;
  for (const [file, reason] of refusals) {
    await choosePhoto(page, file);
    await expect(problem(page)).toContainText(reason, LOOKING);
  }
  await expectAccessible(page);

  const dialog = page.waitForEvent('filechooser');
  await button(page, 'Try another photo').click();
  await (await dialog).setFiles(jpegFile(Buffer.alloc(0)));
  await button(page, 'Keep my earlier photo').click();
  await expect(consent(page)).toBeVisible();

  await choosePhoto(page, jpegFile(Buffer.alloc(0)));
  await button(page, 'Use a figure').click();
  await expect(heading(page)).toHaveText('Choose Your Figure');

  await page.reload();
  await expect(page.getByRole('img', { name: 'Your photo' })).toBeVisible();
  await confirmPhoto(page);
  await button(page, 'Wedding Dress').click();
  await expect(promptBox(page)).toHaveValue(WORDS);
});

test('with two people in a dropped photo, she taps the one the gown is for @thorough', async ({ page }) => {
  await page.goto('/design');
  const bytes = [...(await photos.twoPeople()).buffer];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], 'us.jpg'));
    return transfer;
  }, bytes);
  await button(page, 'Add a full-length photo').dispatchEvent('drop', { dataTransfer });

  await expect(problem(page)).toContainText('more than one person', LOOKING);
  await expect(button(page, 'Choose person')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Choose person 2').click();
  await expect(consent(page)).toBeVisible(LOOKING);

  const photo = await page.getByRole('img', { name: 'Your photo' }).boundingBox();
  const mark = await page.getByText('For her').boundingBox();
  expect(mark?.x).toBeGreaterThan(photo.x + photo.width / 2);
});

test('without WebGL2 she is told before signing up, and her draft stays @thorough', async ({ baseURL }) => {
  const browser = await launchChromium(['--disable-gpu', '--disable-software-rasterizer']);
  try {
    const page = await browser.newPage({ baseURL, ...ONLINE_ONLY });
    await reachPromptOnFigure(page);
    await expect(problem(page)).toContainText('WebGL2 is off or missing');
    await promptBox(page).fill(WORDS);
    await expect(button(page, 'Generate my gown')).toBeDisabled();

    await Promise.all([page.waitForEvent('load'), button(page, 'Reload and check again').click()]);
    await expect(promptBox(page)).toHaveValue(WORDS);
  } finally {
    await browser.close();
  }
});

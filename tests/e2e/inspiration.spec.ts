import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import {
  button,
  newAccount,
  problem,
  promptBox,
  readPicture,
  submitSignUp,
  viewPicture,
} from '../../scripts/try-on/studio-screens.ts';
import { drawSmallFigures, skipEngine } from './support/spare-engine.ts';
import {
  expectAccessible,
  jpegFile,
  ONLINE_ONLY,
  photos,
  reachPromptOnFigure,
  test,
} from './support/studio.ts';

const SLOW = { timeout: 120_000 };

async function openPanel(page: Page) {
  await reachPromptOnFigure(page);
  await page.getByText('Upload Inspirational Photo').click();
  const panel = page.getByRole('region', { name: 'Inspiration photos' });
  return { panel, field: panel.locator('input[type=file]') };
}

const isNavy = (red: number, blue: number) => blue > red * 1.3 && red < 90;

/** The fixture's navy sheath, with green spots. */
async function spottedDress() {
  const bride = await readFile(new URL('../fixtures/bride.jpg', import.meta.url));
  const { data, info } = await sharp(bride).raw().toBuffer({ resolveWithObject: true });
  for (let pixel = 0; pixel < info.width * info.height; pixel++) {
    const isSpot =
      Math.hypot(((pixel % info.width) % 30) - 15, (Math.floor(pixel / info.width) % 30) - 15) < 9;
    if (isSpot && isNavy(data[pixel * 3], data[pixel * 3 + 2])) data.set([40, 200, 70], pixel * 3);
  }
  return jpegFile(await sharp(data, { raw: info }).jpeg().toBuffer());
}

test.use(ONLINE_ONLY);

test('an exact copy carries the cut and the pattern, and her words override it @thorough', async ({
  page,
  context,
}) => {
  await drawSmallFigures(context);
  const { panel, field } = await openPanel(page);
  await field.setInputFiles([
    await spottedDress(),
    { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('not a picture at all') },
  ]);
  await expect(page.getByText('1 photo(s) added successfully')).toBeVisible();
  await expect(problem(page)).toContainText('1 photo(s) failed to process');
  await expect(panel).toContainText(/Sheath, patterned.*Knee\slength/, SLOW);
  await expectAccessible(page);

  await promptBox(page).fill('with long sleeves');
  await button(page, 'Generate my gown').click();
  await submitSignUp(page, newAccount());
  const front = viewPicture(page, 'front');
  await expect(front).toHaveAccessibleName(/sheath.*long.*sleeves/i, SLOW);
  const data = await sharp(await readPicture(front))
    .resize(256)
    .removeAlpha()
    .raw()
    .toBuffer();
  const green = data.filter((value, at) => at % 3 === 1 && value > 100 && value > data[at - 1] * 1.8);
  expect(green.length).toBeGreaterThan(500);
});

test('with nobody in the photo the background is removed, under a policy that the page does not share @thorough', async ({
  page,
  context,
}) => {
  await skipEngine(context);
  const { panel, field } = await openPanel(page);
  await field.setInputFiles(await photos.nobody());
  await expect(panel).toContainText("We couldn't find a dress in this inspiration photo", SLOW);
  const policy = (await page.request.get('/design')).headers()['content-security-policy'];
  expect(policy).not.toContain("'unsafe-eval'");
});

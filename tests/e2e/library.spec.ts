import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { button, submitSignIn } from '../../scripts/try-on/studio-screens.ts';
import { onServer } from './support/device.ts';
import { putOnPlan, rowsOf } from './support/operator.ts';
import { seedDesigns, signUpByApi } from './support/seed.ts';
import { drawRoughly, skipEngine } from './support/spare-engine.ts';
import { expectAccessible, heading, ONLINE_ONLY, test, WORDS } from './support/studio.ts';

const SMALL_PHONE = { width: 320, height: 640 };
const GOWNS = [
  { words: WORDS },
  { words: 'emerald velvet mermaid evening gown, square neckline', favourite: true },
  { words: 'black crepe cocktail dress', title: 'Rehearsal dinner' },
];
const MARKUP = '<img src=x onerror=alert(1)> & me';

const cards = (page: Page) => page.getByRole('list', { name: 'Designs' }).getByRole('listitem');
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });
const toast = (page: Page, text: string) => page.locator('[data-sonner-toast]', { hasText: text }).first();
const section = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Dashboard' }).getByRole('link', { name });

async function chooseByKeyboard(page: Page, card: Locator, name: string) {
  await card.getByRole('button', { name: /^More for/ }).press('Enter');
  await page.getByRole('menuitem', { name }).press('Enter');
}

async function expectTidy(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await expectAccessible(page);
}

async function download(page: Page, control: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download', { timeout: 0 }), control.press('Enter')]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Ivory on the left and black on the right, so that a mark has to show on both. */
function ivoryAndBlack() {
  const halves = '<rect width="512" height="768"/><rect width="256" height="768" fill="ivory"/>';
  return sharp(Buffer.from(`<svg width="512" height="768">${halves}</svg>`))
    .png()
    .toBuffer();
}

/** On each half, the first and last rows that are no longer plain, in hundredths of the height. */
async function markedRows(picture: Buffer) {
  const { data, info } = await sharp(picture)
    .extractChannel('green')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const halves = [
    { plain: 255, from: 0, to: width / 2 - 8 },
    { plain: 0, from: width / 2 + 8, to: width },
  ];
  return halves.map(({ plain, from, to }) => {
    const rows = [...Array(height).keys()].filter((y) =>
      data.subarray(y * width + from, y * width + to).some((level) => Math.abs(level - plain) > 25),
    );
    return rows.length > 0 ? [rows[0], rows.at(-1)].map((y) => Math.round((100 * y) / height)) : null;
  });
}

test('on a phone, her library opens after sign-in, and is hers to arrange offline @thorough', async ({
  page,
  context,
}) => {
  await skipEngine(context);
  await page.setViewportSize(SMALL_PHONE);
  const account = await signUpByApi(context);
  await seedDesigns(context, GOWNS);
  await context.clearCookies();

  await page.goto('/dashboard/designs?sort=oldest');
  await submitSignIn(page, account);
  await expect(page).toHaveURL('/dashboard/designs?sort=oldest');
  await expect(cards(page)).toHaveText([/Rehearsal dinner/, /Emerald/, /Ivory/]);
  await expect(cards(page).locator('img')).toHaveCount(3);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.reload();
  await expect(cards(page).locator('img')).toHaveCount(3);
  await expectTidy(page);

  const ivory = cards(page).nth(2);
  await chooseByKeyboard(page, ivory, 'Rename');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await page.keyboard.insertText(MARKUP);
  await page.keyboard.press('Enter');
  await expect(ivory.getByRole('link')).toHaveText(MARKUP);
  await expect(ivory.getByRole('button', { name: /^More for/ })).toBeFocused();

  await ivory.getByRole('button', { name: 'Favorite' }).press('Space');
  await expect(toast(page, 'Added to favorites')).toBeVisible();
  await chooseByKeyboard(page, cards(page).first(), 'Duplicate');
  await expect(cards(page).nth(3)).toContainText('Rehearsal dinner (copy)');

  await chooseByKeyboard(page, cards(page).nth(1), 'Delete');
  await expect(cards(page)).toHaveCount(3);
  await expect(cards(page).nth(1).getByRole('link')).toBeFocused();
  await button(page, 'Undo').press('Enter');
  await expect(cards(page)).toHaveText([/Rehearsal/, /Emerald/, /& me/, /\(copy\)/]);

  await section(page, 'Favorites').press('Enter');
  await expect(cards(page)).toHaveText([/& me/, /Emerald/]);
  await page.getByRole('link', { name: 'Compare them' }).press('Enter');
  await expect(page.getByRole('row', { name: /^Neckline/ }).getByRole('cell')).toHaveText([
    'Sweetheart',
    'Square',
  ]);
  await expect(page.getByRole('row', { name: /^Length/ })).toHaveCount(0);
  await button(page, 'Choose gowns').press('Enter');
  for (const name of [/dinner$/, /\(copy\)/]) await page.getByRole('checkbox', { name }).press('Space');
  await button(page, /^Compare$/).press('Enter');
  await expect(page.getByRole('row', { name: /^Length/ }).getByRole('cell')).toHaveCount(4);
  expect(new URL(page.url()).searchParams.get('designs').split(',')).toHaveLength(4);
  await expectTidy(page);

  await context.setOffline(false);
  await expect
    .poll(async () => (await onServer(context, 'designs')).map(({ title }) => title ?? '').sort())
    .toEqual(['', MARKUP, 'Rehearsal dinner', 'Rehearsal dinner (copy)']);
  await section(page, 'Overview').press('Enter');
  await expect(page.getByRole('definition').first()).toHaveText('5 of 5 left');
  await expectTidy(page);
});

test.describe(() => {
  test.use({ ...ONLINE_ONLY, permissions: ['clipboard-read', 'clipboard-write'] });

  test('among hundreds of designs she finds one, and only thumbnails near the screen are loaded @thorough', async ({
    page,
    context,
  }) => {
    await skipEngine(context);
    await signUpByApi(context);
    const sketches = Array.from({ length: 197 }, (_, index) => ({ words: WORDS, title: `Sketch ${index}` }));
    const ids = await seedDesigns(context, [...sketches, ...GOWNS]);

    await page.goto('/account?tab=designs');
    await expect(page.getByText('200 designs')).toBeVisible();
    const pictures = cards(page).locator('img');
    await expect(pictures).toHaveCount(24);
    await expect(pictures.first()).toHaveJSProperty('naturalHeight', 540);
    await cards(page).last().scrollIntoViewIfNeeded();
    await expect(cards(page)).toHaveCount(48);
    await cards(page).nth(30).getByRole('link').click();
    await expect(page).toHaveURL(`/design-results?design=${ids[30]}`);
    await expect(page.getByRole('img', { name: /^front view/i })).toBeVisible();
    await page.goBack();
    await expect(cards(page).nth(30)).toBeInViewport();

    await page.getByRole('searchbox').pressSequentially('Vélvet');
    await expect(cards(page)).toHaveText([/Emerald velvet/]);
    await expect(page).toHaveURL(/q=V%C3%A9lvet/);
    await expectTidy(page);
    await button(page, 'Cocktail').click();
    await expect(page.getByText('No gown matches')).toBeVisible();
    await button(page, 'Show all designs').click();
    await expect(page.getByRole('searchbox')).toHaveValue('');

    await page.goto(`/dashboard/compare?designs=${ids[0]},gone,${ids[1]},${ids[0]}`);
    await expect(page.getByText("1 design in this address can't be found")).toBeVisible();
    await expect(page.getByText('These gowns are alike in every detail.')).toBeVisible();
  });

  test('on the free plan she downloads, shares and reports offline, and is told what needs more @thorough', async ({
    page,
    context,
  }) => {
    await skipEngine(context);
    // Stands for the device's share sheet.
    await context.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ title, text, files: [file] }) => {
        window.shared = { title, text, name: file.name, size: file.size };
      };
    });
    const account = await signUpByApi(context);
    const [id] = await seedDesigns(context, [{ words: WORDS, front: await ivoryAndBlack() }]);
    await page.goto(`/design-results?design=${id}`);
    await expect(page.getByRole('img', { name: /^front view/i })).toBeVisible();
    await context.setOffline(true);

    const picture = await download(page, button(page, /^Download$/));
    expect(picture.name).toMatch(/^toile-wedding-ivory-satin-ball-front-\d{4}-\d\d-\d\d\.jpg$/);
    expect(await markedRows(picture.bytes)).toEqual([
      [26, 74],
      [26, 74],
    ]);
    await expect(toast(page, 'Design downloaded successfully')).toBeVisible();

    await button(page, /^Share$/).press('Enter');
    const sharing = dialog(page, 'Share Your Design');
    const caption = sharing.getByRole('textbox', { name: 'Caption' });
    await caption.fill('👰🏽‍♀️'.repeat(281));
    await expect(caption).toHaveValue('👰🏽‍♀️'.repeat(280));
    await expect(sharing).toContainText('280/280');
    await button(page, 'Generate caption').press('Enter');
    await expect(caption).toHaveValue(/^[A-Z].{20,}/);
    await caption.fill(MARKUP);
    await sharing.getByRole('button', { name: /^Share$/ }).click();
    await expect(toast(page, 'Shared successfully! 🎉')).toBeVisible();
    const sent = {
      title: 'My Dream Wedding Gown',
      text: MARKUP,
      name: picture.name,
      size: picture.bytes.length,
    };
    expect(await page.evaluate(() => window.shared)).toEqual(sent);
    await download(page, sharing.getByRole('button', { name: 'Download' }));
    await expect(toast(page, 'Image downloaded and caption copied! 📋')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(MARKUP);
    await expectTidy(page);
    await page.keyboard.press('Escape');
    await expect(button(page, /^Share$/)).toBeFocused();

    await button(page, 'Report Issue').press('Enter');
    await button(page, 'Submit report').press('Enter');
    await expect(page.getByText('Please select a category and provide a description.')).toBeVisible();
    await page.getByRole('radio', { name: 'Wrong Colors/Fabric' }).press('Space');
    await page.getByRole('textbox', { name: 'Description' }).fill(MARKUP);
    await expectTidy(page);
    await button(page, 'Submit report').press('Enter');
    await expect(dialog(page, 'Thank You')).toContainText('will be sent when you are back online');
    await context.setOffline(false);
    await expect(dialog(page, 'Thank You')).toContainText("We've received your feedback");
    await page.keyboard.press('Enter');
    expect(await rowsOf(account, 'supportTicket')).toMatchObject([
      { designId: id, category: 'wrong-colors', view: 'front', initialMessage: MARKUP },
    ]);
    const shares = await rowsOf(account, 'designShare');
    expect(shares.map(({ platform }) => platform).sort()).toEqual(['custom', 'custom', 'native-share']);

    // As a canvas does when the device is short of memory.
    await page.evaluate(() => {
      CanvasRenderingContext2D.prototype.drawImage = () => undefined;
    });
    const fallback = await download(page, button(page, /^Download$/));
    expect(fallback.name).toMatch(/\.webp$/);
    expect(await markedRows(fallback.bytes)).toEqual([null, null]);
    await expect(toast(page, 'Design downloaded (watermark unavailable on this device)')).toBeVisible();
    await expect
      .poll(async () =>
        (await rowsOf(account, 'journeyEvent')).map(({ name, data }) => [name, JSON.parse(data)]),
      )
      .toEqual(
        expect.arrayContaining([
          ['design_downloaded', { designId: id, view: 'front', size: 'standard', watermarked: true }],
          ['watermark_failed', { designId: id, reason: 'render_verification_failed', attempts: 3 }],
        ]),
      );

    // As the database does when the disk is full.
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (row, ...rest) {
        if (!JSON.stringify(row).includes('"favourite":true')) return put.call(this, row, ...rest);
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await button(page, /^Favorite$/).press('Enter');
    await expect(toast(page, 'Failed to save favorite')).toBeVisible();
    await expect(button(page, /^Favorite$/)).toHaveAttribute('aria-pressed', 'false');

    await button(page, 'Hi-res').press('Enter');
    await page.getByRole('menuitem', { name: /^HD/ }).press('Enter');
    await expect(dialog(page, 'Upgrade Your Plan')).toContainText(
      "The Free plan doesn't include hi-res exports.",
    );
    await expectTidy(page);
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'Get Quote (Upgrade Required)' }).press('Enter');
    await expect(toast(page, 'Subscribe to request custom quotes from our designers')).toBeVisible();
    await expect(heading(page)).toHaveText('A plan for every fitting');
    await expect(page.getByText(/^\$\d+$/)).toHaveText(['$0', '$19', '$39']);
    await expectTidy(page);
  });

  test('on Pro the mark is at the foot, HD is counted only when drawn, and she can ask for a quote @thorough', async ({
    page,
    context,
  }) => {
    await drawRoughly(context);
    const account = await signUpByApi(context);
    await putOnPlan(account, 'basic_9_90');
    const [id] = await seedDesigns(context, [
      { words: 'black crepe shift cocktail dress', front: await ivoryAndBlack() },
    ]);
    await page.goto(`/design-results?design=${id}`);

    await button(page, /^Get Quote$/).click();
    await expect(heading(page)).toHaveText('Request a Quote');
    await expect(page).toHaveURL(`/dashboard/quotes/new?design=${id}`);
    await page.goBack();

    const standard = await download(page, button(page, /^Download$/));
    expect(await markedRows(standard.bytes)).toEqual([
      [96, 98],
      [96, 98],
    ]);

    await button(page, 'Hi-res').click();
    await page.getByRole('menuitem', { name: /^Ultra/ }).click();
    await expect(dialog(page, 'Upgrade Your Plan')).toContainText('Ultra exports come with Premium.');
    await button(page, 'Not now').click();
    await button(page, 'Hi-res').click();
    const hd = sharp((await download(page, page.getByRole('menuitem', { name: /^HD/ }))).bytes);
    expect(await hd.metadata()).toMatchObject({ format: 'jpeg', height: 2048 });
    // The stored picture, enlarged, would have two tones.
    expect((await hd.stats()).entropy).toBeGreaterThan(4);

    await page.evaluate(() => {
      Worker.prototype.postMessage = () => {
        throw new Error('The engine is out of order.');
      };
    });
    await button(page, 'Hi-res').click();
    await page.getByRole('menuitem', { name: /^HD/ }).click();
    await toast(page, 'Failed to download design').getByRole('button', { name: 'Go to Dashboard' }).click();
    await expect(page).toHaveURL('/account?tab=designs');

    await button(page, 'Account').click();
    await page.getByRole('menuitem', { name: 'My Account' }).click();
    const allowances = page.getByRole('definition').filter({ hasText: / left$/ });
    await expect(allowances).toHaveText([/^100 of/, /^100 of/, '99 of 100 left', /^10 of/]);
  });
});

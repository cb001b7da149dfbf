import { expect } from '@playwright/test';
import { button, promptBox } from '../../scripts/try-on/studio-screens.ts';
import { indicator, onServer, reachPromptSignedIn, signIn, studioIsKept } from './support/device.ts';
import { drawSmallFigures, skipEngine } from './support/spare-engine.ts';
import { ONLINE_ONLY, test, WORDS } from './support/studio.ts';

const DRAWING = { timeout: 120_000 };

test('words typed offline into a draft that was finished elsewhere come back as a copy @thorough', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await skipEngine(context);
  const bride = await reachPromptSignedIn(page);
  await promptBox(page).fill('black crepe mini shift');
  await expect.poll(() => onServer(context, 'drafts')).toMatchObject([{ message: 'black crepe mini shift' }]);
  await studioIsKept(page);
  const laptop = await browser.newPage({ baseURL, ...ONLINE_ONLY });
  await drawSmallFigures(laptop.context());
  await signIn(laptop, bride, '/design');
  await expect(promptBox(laptop)).toHaveValue('black crepe mini shift');

  await context.setOffline(true);
  await promptBox(page).fill(WORDS);
  await button(laptop, 'Generate my gown').click();
  await expect.poll(() => onServer(context, 'drafts'), DRAWING).toEqual([]);
  await laptop.close();
  await context.setOffline(false);

  await button(page, /^Review$/).click();
  await expect(page.getByText('we kept your changes as a copy')).toBeVisible();
  await button(page, 'Got it').click();
  await expect(page.getByText('we kept your changes as a copy')).toBeHidden();
  await expect.poll(() => onServer(context, 'drafts')).toMatchObject([{ message: WORDS }]);
});

test.describe('with requests going straight to the network', () => {
  test.use({ serviceWorkers: 'block' });

  test('a refused picture blocks nothing, and can be retried or discarded @thorough', async ({
    page,
    context,
  }) => {
    await drawSmallFigures(context);
    const error = { code: 'too-large', message: 'That picture is too large.' };
    await context.route('**/pictures/*', (route) =>
      route.request().method() === 'PUT' ? route.fulfill({ status: 413, json: { error } }) : route.fallback(),
    );
    await reachPromptSignedIn(page);
    await promptBox(page).fill('black crepe mini shift');
    await button(page, 'Generate my gown').click();
    await expect.poll(() => onServer(context, 'records'), DRAWING).toMatchObject([{ counts: { render: 1 } }]);

    await context.unroute('**/pictures/*');
    await indicator(page).click();
    const refusals = page.getByRole('dialog').getByRole('button', { name: 'Retry' });
    await expect(refusals.first()).toBeVisible();
    let left = await refusals.count();
    await button(page, /^Discard$/)
      .first()
      .click();
    await button(page, 'Discard for good').click();
    await expect(refusals).toHaveCount(--left);
    while (left > 0) {
      await refusals.first().click();
      await expect(refusals).toHaveCount(--left);
    }
    await page.keyboard.press('Escape');
    await expect(indicator(page)).toHaveText('Synced');
  });
});

import { expect } from '@playwright/test';
import {
  button,
  newAccount,
  promptBox,
  submitSignUp,
  viewPicture,
} from '../../scripts/try-on/studio-screens.ts';
import { drawSmallFigures, skipEngine } from './support/spare-engine.ts';
import {
  expectAccessible,
  heading,
  ONLINE_ONLY,
  reachPromptOnFigure,
  test,
  WORDS,
} from './support/studio.ts';

const DRAWING = { timeout: 150_000 };

test.use(ONLINE_ONLY);

test('only earlier steps can be opened, and going back keeps her words @thorough', async ({
  page,
  context,
}) => {
  await skipEngine(context);
  await page.goto('/design');
  await expect(button(page, 'Step 2')).toBeDisabled();
  await expectAccessible(page);

  await reachPromptOnFigure(page);
  await promptBox(page).fill(WORDS);
  await expect(button(page, 'Step 3')).toBeDisabled();
  await expectAccessible(page);

  await button(page, 'Step 2').click();
  await expect(page.getByText('Select a category to continue with your design')).toBeVisible();
  await expect(heading(page)).toBeFocused();
  await expectAccessible(page);

  await button(page, 'Step 1').click();
  await button(page, 'Continue with this figure').click();
  await button(page, 'Evening Gown').click();
  await expect(page.getByLabel('Your evening gown')).toHaveValue(WORDS);
});

test('the prompt box grows, counts, takes ideas and is saved as she types', async ({ page, context }) => {
  await skipEngine(context);
  await page.setViewportSize({ width: 390, height: 844 });
  await reachPromptOnFigure(page);
  const box = promptBox(page);
  const generate = button(page, 'Generate my gown');

  await box.fill('   ');
  await box.press('Enter');
  await expect(generate).toBeDisabled();

  const tooLong = 'lace '.repeat(401);
  await box.fill(tooLong);
  await expect(page.getByRole('alert')).toContainText('2,000 characters');
  await expect(generate).toBeDisabled();
  await expect(box).toHaveValue(tooLong);
  expect((await box.boundingBox())?.height).toBe(150);

  await box.fill('with pockets');
  await box.press('Shift+Enter');
  await expect(box).toHaveValue('with pockets\n');

  const ideas = page.getByRole('region', { name: 'start from an idea' }).getByRole('listitem');
  await expect(ideas).toHaveCount(2);
  await button(page, 'Show more').click();
  await expect(ideas).toHaveCount(4);
  await ideas.first().getByRole('button').click();
  await ideas.last().getByRole('button').click();
  const text = `with pockets\n${await ideas.last().innerText()}`;
  await expect(box).toHaveValue(text);

  const secondTab = await context.newPage();
  await secondTab.setViewportSize({ width: 390, height: 844 });
  await secondTab.goto('/design');
  await expect(promptBox(secondTab)).toHaveValue(text);
  await page.reload();
  await expect(box).toHaveValue(text);
});

test('she designs on a figure, through a reload, and keeps each design @thorough', async ({
  page,
  context,
}) => {
  await drawSmallFigures(context);
  await page.goto('/auth?tab=signup');
  await submitSignUp(page, newAccount());
  await button(page, 'Design on a figure').click();

  const height = page.getByRole('slider', { name: 'Height' });
  await page.getByRole('radio', { name: 'cm' }).check();
  await height.press('End');
  await expect(height).toHaveAttribute('aria-valuetext', '195 cm');
  await page.getByRole('radio', { name: 'ft' }).check();
  await expect(height).toHaveAttribute('aria-valuetext', '6 ft 5 in');
  await page.getByRole('radio', { name: 'Deep' }).check();
  await expect(page.getByRole('img', { name: 'Your figure' })).toBeVisible(DRAWING);
  await expectAccessible(page);

  await button(page, 'Continue with this figure').click();
  await button(page, 'Wedding Dress').click();
  await promptBox(page).fill('blush satin column with a cathedral veil and zorblax');
  await promptBox(page).press('Enter');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.reload();
  await expect(page).toHaveURL(/design=/, DRAWING);
  const first = page.url();
  await expect(page.getByRole('status').filter({ hasText: "Words we couldn't use" })).toContainText(
    'zorblax',
  );
  await expect(page.getByRole('region', { name: 'What we understood' })).toContainText('Cathedral veil');

  await button(page, 'Try other words').click();
  await promptBox(page).fill('black satin column');
  await promptBox(page).press('Enter');
  await expect(viewPicture(page, 'front')).toHaveAccessibleName(/black/i, DRAWING);
  await expect(page).toHaveURL(/design=/, DRAWING);

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/design-results');
  await expect(viewPicture(page, 'front')).toHaveAccessibleName(/black/i);
  await button(page, 'Show Back').click();
  await expect(viewPicture(page, 'back')).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Your other designs' }).getByRole('link').click();
  await expect(page).toHaveURL(first);
  await expect(viewPicture(page, 'front')).toHaveAccessibleName(/blush/i);
});

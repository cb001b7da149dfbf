import { expect } from '@playwright/test';
import {
  button,
  newAccount,
  problem,
  promptBox,
  submitSignIn,
  submitSignUp,
  viewPicture,
} from '../../scripts/try-on/studio-screens.ts';
import { loseNextBackView } from './support/drawing-faults.ts';
import { drawSmallFigures } from './support/spare-engine.ts';
import { expectAccessible, reachPromptOnFigure, test } from './support/studio.ts';

const DRAWING = { timeout: 150_000 };

// A service worker would answer the requests that this test cuts off.
test.use({ serviceWorkers: 'block' });

test('a failed run, a failed back and a picture that will not download all recover @thorough', async ({
  page,
  context,
}) => {
  const account = newAccount();
  await drawSmallFigures(context);
  await page.setViewportSize({ width: 390, height: 844 });
  await reachPromptOnFigure(page);
  await promptBox(page).fill('satin column');
  await promptBox(page).press('Enter');
  await expect(page).toHaveURL(/\/auth/);

  await context.route('**/draw.worker-*', (route) => route.abort());
  await page.reload();
  await submitSignUp(page, account);
  await expect(problem(page)).toContainText('Your draft is saved');
  await expectAccessible(page);

  await context.unrouteAll();
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.evaluate(loseNextBackView);
  await button(page, 'Try Again').click();
  await expect(page).toHaveURL(/design=/, DRAWING);
  await expect(viewPicture(page, 'front')).toBeVisible();
  await expect(page.getByText("We couldn't draw the back")).toBeVisible();
  await expect(button(page, 'Try other words')).toBeVisible();
  await expect(page.getByText('Get Quote')).toHaveCount(0);
  await button(page, 'Draw the back').click();
  await expect(viewPicture(page, 'back')).toBeVisible(DRAWING);

  const other = await context.browser().newPage({ serviceWorkers: 'block' });
  await other.route('**/pictures/*', (route) => route.abort());
  await other.goto('/auth');
  await submitSignIn(other, account);
  await expect(other.getByText("We couldn't fetch this picture").first()).toBeVisible();
  await other.context().setOffline(true);
  await expect(other.getByText('when you are back online').first()).toBeVisible();
  await other.unrouteAll();
  await other.context().setOffline(false);
  await expect(viewPicture(other, 'front')).toBeVisible();
  await other.close();
});

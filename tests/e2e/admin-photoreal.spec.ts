import { expect } from '@playwright/test';
import { button, newAccount } from '../../scripts/try-on/studio-screens.ts';
import { makeAdmin } from './support/operator.ts';
import { expectAccessible, ONLINE_ONLY, test } from './support/studio.ts';

test.use(ONLINE_ONLY);

test('an admin is told that no image provider is set, and sets the daily cap', async ({ page }) => {
  const admin = newAccount();
  await expect(await page.request.post('/api/auth/sign-up/email', { data: admin })).toBeOK();
  await makeAdmin(admin);
  await page.goto('/admin/photoreal');
  await expect(page.getByText('No image provider is set')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Set daily cap').click();
  const cap = page.getByLabel('Calls a day');
  await cap.fill('12.5');
  await cap.press('Enter');
  await expect(cap).toHaveAccessibleDescription(/whole number/);
  await cap.fill(' 1,200');
  await cap.press('Enter');
  await expect(page.getByRole('definition')).toHaveText(['0', '1,200', '0', '0']);
});

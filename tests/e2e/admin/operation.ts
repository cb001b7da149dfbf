import { expect } from '@playwright/test';
import { button } from '../../../scripts/try-on/studio-screens.ts';
import { expectAccessible } from '../support/studio.ts';
import type { Desk } from './desk.ts';

export async function priceBookSteps({ page, request, open }: Desk) {
  await open('Price Book');
  await page.getByLabel('Rates: An hour of work').fill('$30');
  await button(page, 'Save').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('The price book is saved')).toBeVisible();
  expect((await (await request.get('/api/v1/price-book')).json()).book.hourlyCents).toBe(3000);
}

export async function photorealSteps({ page, open }: Desk) {
  await open('Photoreal');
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
}

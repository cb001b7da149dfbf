import { expect } from '@playwright/test';
import { button } from '../../../scripts/try-on/studio-screens.ts';
import { expectAccessible } from '../support/studio.ts';
import type { Desk } from './desk.ts';

/** A public page as the server draws it for a visitor, without the settings that travel in its head. */
async function drawn({ request }: Desk, path: string) {
  return (await (await request.get(path)).text()).split('</head>')[1];
}

export async function houseSteps(desk: Desk) {
  const { page, open, act } = desk;

  await open('Settings');
  await button(page, 'Change email').click();
  const email = page.getByRole('textbox', { name: 'Email' });
  await email.fill('atelier@example');
  await email.press('Enter');
  await expect(email).toHaveAccessibleDescription(/^Email must be an address/);
  await email.fill(' atelier@example.com');
  await email.press('Enter');
  await expect(button(page, 'Reset')).toBeVisible();
  expect(await drawn(desk, '/contact')).toContain('mailto:atelier@example.com');

  await open('Platform');
  await act('Change Pro limits', { 'New designs': '-1' });
  await expect(page.getByRole('listitem').filter({ hasText: 'SMTP_URL' })).toContainText('Not set');
  expect(await drawn(desk, '/pricing')).toContain('Unlimited new designs a month');

  await open('Marketing');
  await act('Add code', { Code: 'spring 50', 'Amount (USD)': '$50' });
  await act('Change advertised code', { 'Advertised code': 'spring50' });
  expect(await drawn(desk, '/')).toContain('$50 off your first order with code SPRING50');
  await act('Reset');
  await page.getByRole('radio', { name: 'Spotlights' }).click();
  const wedding = page.getByRole('region', { name: 'Wedding spotlights' });
  await act('Add a look', { Name: 'Winter Rose' }, wedding);
  await button(page, 'Hide Garden Party').click();
  await expect(button(page, 'Show Garden Party')).toBeVisible();
  await expectAccessible(page);

  const visitor = await page.context().newPage();
  await visitor.goto('/');
  await expect(visitor.locator('html')).toHaveAttribute('data-ready');
  const cards = visitor.getByRole('tabpanel').getByRole('listitem');
  await expect(cards.first()).toHaveText(/^Coming Soon\s*Winter Rose$/);
  await expect(cards).toHaveCount(8);
  await expect(cards.filter({ hasText: 'Garden Party' })).toHaveCount(0);
  await visitor.close();
}

import { expect } from '@playwright/test';
import { button, newAccount, submitSignUp } from '../../scripts/try-on/studio-screens.ts';
import { testOnOwnServer as test } from './support/own-server.ts';
import { expectAccessible, heading, ONLINE_ONLY } from './support/studio.ts';

test.use(ONLINE_ONLY);

test('the printed link makes the first admin, who finds a bride, resets her password and grants credit', async ({
  page,
  request,
  server,
}) => {
  const bride = { ...newAccount(), name: 'Élodie Marchand' };
  await expect(await request.post('/api/auth/sign-up/email', { data: bride })).toBeOK();
  const [link, token] = /http\S+\/admin\/setup#(\S+)/.exec(server.printed());
  const requested = [];
  page.on('request', (each) => requested.push(`${each.url()} ${each.headers().referer}`));

  await page.goto('/admin/users');
  await expect(heading(page)).toHaveText('Please sign in');
  await page.goto(link);
  await page.getByRole('link', { name: 'Create an account' }).click();
  await submitSignUp(page, newAccount());
  await expect(button(page, 'Make me the admin')).toBeVisible();
  await page.goto('/admin');
  await expect(heading(page)).toHaveText('This is for staff only');
  expect(requested.join()).not.toContain('admin-console');
  expect(await (await request.get('/sw.js')).text()).not.toContain('admin-console');

  await page.goBack();
  await button(page, 'Make me the admin').click();
  await expect(heading(page)).toHaveText('Today');
  await expect(page.getByText('Nothing is waiting.')).toBeVisible();
  expect(requested.join()).toContain('admin-console');
  expect(requested.join()).not.toContain(token);

  await page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name: 'Users' }).click();
  await page.getByRole('searchbox').fill('marchand élodie');
  await expect(page.getByRole('rowheader')).toHaveCount(1);
  await expectAccessible(page);
  await button(page, bride.email).click();
  await page.reload();

  const panel = page.getByRole('dialog', { name: bride.name });
  const submit = (name: string) => page.getByRole('dialog', { name }).getByRole('button', { name }).click();
  await button(page, 'Grant credit').click();
  await page.getByLabel('Amount (USD)').fill('1,200');
  await page.getByLabel('Reason').fill('For a late fitting');
  await submit('Grant credit');
  await expect(page.getByLabel('Amount (USD)')).toHaveAccessibleDescription(/such as 1200 or 19.50/);
  await expectAccessible(page);
  await page.getByLabel('Amount (USD)').fill(' $12,50');
  await submit('Grant credit');
  await expect(panel.getByRole('definition').filter({ hasText: '$12.50' })).toBeVisible();

  await button(page, 'Issue reset link').click();
  await submit('Issue reset link');
  const reset = new URL(await page.getByRole('textbox', { name: 'Reset link' }).inputValue());
  const data = { token: reset.searchParams.get('token'), password: 'organza7' };
  await expect(await request.post('/api/auth/reset-password', { data })).toBeOK();
  await expect(panel.getByRole('listitem')).toHaveText([/issue reset link/, /grant credit/]);

  await page.context().clearCookies();
  await page.keyboard.press('Escape');
  await page.getByRole('radio', { name: 'Boutique' }).click();
  await button(page, 'Cancel').click();
  await expect(heading(page)).toHaveText('Your session has expired');
});

import { expect } from '@playwright/test';
import {
  button,
  newAccount,
  problem,
  submitSignIn,
  submitSignUp,
} from '../../scripts/try-on/studio-screens.ts';
import { skipEngine } from './support/spare-engine.ts';
import { expectAccessible, heading, ONLINE_ONLY, test } from './support/studio.ts';

test.use(ONLINE_ONLY);

test('the address chooses the tab and the banner', async ({ page }) => {
  const openTab = page.getByRole('tab', { selected: true });
  await page.goto('/auth?upgrade=basic_9_90');
  await expect(openTab).toHaveText('Sign Up');
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Sign In' }).click();
  await expect(openTab).toHaveText('Sign In');
  await expect(page).toHaveURL(/upgrade=basic_9_90/);
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(page.getByText("This studio doesn't send email")).toBeVisible();

  await page.goto('/auth?reason=session_expired');
  await expect(openTab).toHaveText('Sign In');
  await expect(page.getByText('Your session has expired')).toBeVisible();
  await expect(button(page, 'Google')).toBeDisabled();
  await expect(button(page, 'Facebook')).toHaveAccessibleDescription(/aren't set up/);
  await expect(page.getByRole('contentinfo')).toHaveCount(0);
});

test('each mistake is named, and only our own pages are returned to @thorough', async ({ page, context }) => {
  await skipEngine(context);
  const account = newAccount();
  const signOut = async () => {
    await button(page, 'Account').click();
    await page.getByRole('menuitem', { name: 'Sign Out' }).click();
    await expect(page.getByText('You have signed out')).toBeVisible();
  };

  await page.goto('/auth?tab=signup&redirect=//elsewhere.invalid/design-results');
  await submitSignUp(page, { ...account, name: ' ' });
  await expect(problem(page)).toContainText('All fields required');
  await expect(problem(page)).toContainText('Please fill in all fields to create your account.');
  await submitSignUp(page, { ...account, password: '12345' });
  await expect(problem(page)).toContainText(/Sign up failed.*at least 6 characters/);
  await submitSignUp(page, account);
  await expect(page.getByText('Welcome!')).toBeVisible();
  await expect(page).toHaveURL('/design');

  await page.goto('/auth');
  await expect(page).toHaveURL('/');
  await signOut();

  await page.goto('/auth?tab=signup&returnTo=%2Fdesign-results%3Fdesign%3Dgone');
  await submitSignUp(page, account);
  await button(page, 'Sign in instead').click();
  await expect(page.getByRole('textbox', { name: 'Email' })).toHaveValue(account.email);
  await submitSignIn(page, { ...account, password: '' });
  await expect(problem(page)).toContainText(
    /Email and password required.*Please enter your email and password\./,
  );
  await submitSignIn(page, { ...account, password: 'not hers' });
  await expect(problem(page)).toContainText('Sign in failed');
  await submitSignIn(page, account);
  await expect(page.getByText('Welcome back!')).toBeVisible();
  await expect(page).toHaveURL('/design-results?design=gone');
  await expect(heading(page)).toHaveText("We can't find this design");
  await page.getByRole('link', { name: 'See my designs' }).click();
  await expect(heading(page)).toHaveText('Your first gown awaits');
});

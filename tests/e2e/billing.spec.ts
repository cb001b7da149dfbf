import { type Browser, expect, type Page } from '@playwright/test';
import { button, newAccount, submitSignUp } from '../../scripts/try-on/studio-screens.ts';
import { newId } from '../../src/domain/id.ts';
import { makeAdmin } from './support/operator.ts';
import { signUpByApi } from './support/seed.ts';
import { testWithStripe } from './support/stripe-server.ts';
import { expectAccessible, heading, ONLINE_ONLY, test } from './support/studio.ts';

test.use(ONLINE_ONLY);

const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name });
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });
const region = (page: Page, name: string) => page.getByRole('region', { name });
const invoices = (page: Page) => region(page, 'Invoices').getByRole('listitem');

/** An admin in a browser of her own. */
async function openStaff(browser: Browser, baseURL: string, dataDir?: string) {
  const staff = await browser.newContext({ baseURL, reducedMotion: 'reduce', ...ONLINE_ONLY });
  await makeAdmin(await signUpByApi(staff), dataDir);
  return staff;
}

async function grantCredit(staff, { email }, cents: number) {
  const { rows } = await (await staff.request.get('/api/admin/users', { params: { q: email } })).json();
  const data = { id: newId(), cents, note: 'With our thanks' };
  await expect(await staff.request.post(`/api/admin/users/${rows[0].id}/credits`, { data })).toBeOK();
}

test('without cards: a trial at once, then a request that staff confirm', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  const account = newAccount();
  await page.goto('/pricing');
  await link(page, 'Start 7-Day Free Trial of Pro').click();
  await expect(page).toHaveURL(/\/auth\?upgrade=basic_9_90&redirect=/);
  await submitSignUp(page, account);
  await expect(dialog(page, 'Try Pro')).toContainText('with no card');
  await expectAccessible(page);

  await test.step('offline, nothing is sent or kept for later', async () => {
    await context.setOffline(true);
    await expect(dialog(page, 'Try Pro')).toContainText('Checkout needs a connection');
    await expect(button(page, 'Start 7-Day Free Trial')).toBeDisabled();
    await context.setOffline(false);
  });

  await button(page, 'Start 7-Day Free Trial').click();
  await expect(region(page, 'Your Pro plan')).toContainText('Your free trial ends on');
  await expect(page.getByRole('definition')).toHaveText([/^100 of/, /^100 of/, /^100 of/, /^10 of/]);
  await expect(page).toHaveURL('/dashboard/billing');

  const staff = await openStaff(browser, baseURL);
  await grantCredit(staff, account, 500);
  await expect(region(page, 'Credit')).toContainText('With our thanks');

  await test.step('a request changes nothing, and withdrawing it returns her credit', async () => {
    await link(page, 'Keep Pro').click();
    await expect(dialog(page, 'Keep Pro')).toContainText('This studio takes no cards online.');
    await button(page, 'Keep Pro').click();
    await expect(region(page, 'Waiting for your payment')).toContainText('$14');
    await button(page, 'Withdraw request').click();
    await expect(invoices(page)).toHaveText([/Withdrawn/]);
    await expect(region(page, 'Credit')).toContainText('Credit$5');
  });

  await link(page, 'See all plans').click();
  await expect(link(page, 'Free Trial')).toHaveCount(0);
  await link(page, 'Upgrade to Premium').click();
  await button(page, 'Upgrade to Premium').click();
  await expect(region(page, 'Waiting for your payment')).toContainText('$34');
  await expect(region(page, 'Your Pro plan')).toBeVisible();
  await expectAccessible(page);

  const desk = await staff.newPage();
  await desk.goto('/admin/payments');
  await button(desk, account.email).first().click();
  await button(desk, 'Confirm payment').click();
  await dialog(desk, 'Confirm').getByRole('button', { name: 'Confirm payment' }).click();

  await expect(region(page, 'Your Premium plan')).toContainText('It does not renew by itself.');
  await expect(invoices(page).first()).toContainText(/\$5 of credit.*\$34Paid/);
  await expect(region(page, 'Waiting for your payment')).toBeHidden();
  await staff.close();
});

testWithStripe(
  "with Stripe: her plan follows Stripe's word, from trial to cancellation",
  async ({ page, context, browser, shop }) => {
    const { stripe, server } = shop;
    const account = await signUpByApi(context);
    await page.goto('/dashboard/billing?upgrade=basic_9_90');
    await expect(dialog(page, 'Try Pro')).toContainText("You give your card on Stripe's secure page");

    await test.step('Stripe fails, and then she turns back', async () => {
      stripe.failNextCall({ call: /POST \/v1\/checkout\/sessions$/ });
      await button(page, 'Start 7-Day Free Trial').click();
      await expect(dialog(page, 'Try Pro').getByRole('alert')).toContainText(
        'Failed to create checkout session',
      );
      await expect(page.getByText('Failed to start upgrade process. Please try again.')).toBeVisible();
      await button(page, 'Start 7-Day Free Trial').click();
      await page.getByRole('link', { name: 'Back', exact: true }).click();
      await expect(page.getByText('Nothing was charged, and your plan is as it was.')).toBeVisible();
    });

    await test.step('the success address waits for the webhook', async () => {
      await link(page, 'Billing and invoices').click();
      await link(page, 'Start 7-Day Free Trial').click();
      await button(page, 'Start 7-Day Free Trial').click();
      await expect(page.getByText('Due today: 0.00 USD')).toBeVisible();
      stripe.webhooks.hold();
      await button(page, 'Pay').click();
      await expect(page.getByText('Waiting for Stripe to confirm')).toBeVisible();
      await expect(region(page, 'Your Free plan')).toBeVisible();
      await stripe.webhooks.release();
      await expect(page.getByText('Welcome to Pro')).toBeVisible();
      await expect(region(page, 'Your Pro plan')).toContainText('Your card is then charged each month');
      await expectAccessible(page);
    });

    await test.step('credit comes off her renewal, whose payment fails', async () => {
      await link(page, 'Billing and invoices').click();
      const staff = await openStaff(browser, server.url, server.dataDir);
      await grantCredit(staff, account, 500);
      await staff.close();
      await button(page, 'Apply to next renewal').click();
      await expect(region(page, 'Credit')).toContainText('Put towards your renewal');
      await stripe.failPayment();
      await expect(page.getByRole('main').getByRole('alert')).toContainText('Your last payment failed');
      await expect(region(page, 'Your Free plan')).toBeVisible();
      await expect(invoices(page).first()).toContainText('$14Payment failed');
      await expectAccessible(page);
    });

    await test.step('in the portal she pays, and cancels', async () => {
      await button(page, 'Update your card').click();
      await button(page, 'Update payment method').click();
      await button(page, 'Cancel plan').click();
      await expect(button(page, 'Renew plan')).toBeVisible();
      await page.getByRole('link', { name: 'Back' }).click();
      await expect(heading(page)).toHaveText('Billing');
      await expect(region(page, 'Your Pro plan')).toContainText('You have cancelled. Pro is yours until');
      await expect(invoices(page).first()).toContainText('$14Paid');
    });

    await page.getByRole('banner').getByRole('combobox', { name: 'Currency' }).selectOption('EUR');
    await expect(
      page.getByText('Your plan is billed in USD, though you have prices shown in EUR.'),
    ).toBeVisible();
    await stripe.endPeriod();
    await expect(region(page, 'Your Free plan')).toContainText('Your time on Pro has ended.');
    await expect(link(page, 'Upgrade to Pro')).toBeVisible();
    expect(stripe.webhooks.deliveries.filter(({ status }) => status !== 200)).toEqual([]);
  },
);

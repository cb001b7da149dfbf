import { expect, test } from 'vitest';
import { BILLING_COMMANDS } from '../../server/cli/billing.ts';
import { ERASURE_COMMANDS } from '../../server/cli/erasure.ts';
import { setUpStripe } from '../../server/modules/billing/stripe/set-up.ts';
import { DEFAULT_SITE_SETTINGS } from '../../src/domain/site-settings.ts';
import { asCustomer, openStripeShop, PREMIUM, PRO } from '../support/billing.ts';
import { rowsOf } from '../support/sharing.ts';
import { failure, PASSWORD } from '../support/test-server.ts';

test('a plan follows Stripe through trial, failed payment, change and cancellation, with one trial', async () => {
  const { bride, stripe, subscribe } = await openStripeShop();
  const { url } = await bride.checkOut(PRO);
  expect(await bride.subscription()).toBeUndefined();
  await stripe.pay(url);
  expect(await bride.subscription()).toMatchObject({ plan: PRO, status: 'trialing', provider: 'stripe' });
  expect(await bride.payments()).toEqual([]);
  expect(await failure(bride.ask('checkout', { planType: PRO }))).toBe('409 wrong-state');
  await stripe.warnOfTrialEnd();

  await stripe.failPayment();
  expect(await bride.subscription()).toMatchObject({ status: 'past_due' });
  expect(await bride.payments()).toMatchObject([{ status: 'failed', amount: 1900 }]);
  expect(await failure(bride.ask('checkout', { planType: PREMIUM }))).toBe('409 wrong-state');
  await stripe.payOverdue();
  expect(await bride.payments()).toMatchObject([
    { status: 'paid', invoiceUrl: expect.stringContaining(stripe.url) },
  ]);

  await stripe.pressInPortal((await bride.checkOut(PREMIUM)).url, 'Confirm');
  await stripe.pressInPortal((await (await bride.ask('portal')).json()).url, 'Cancel plan');
  expect(await bride.subscription()).toMatchObject({ plan: PREMIUM, status: 'active', isEnding: true });
  await stripe.endPeriod();
  expect(await bride.notices()).toEqual(['trial-ending', 'payment-failed', 'plan-ended']);

  await subscribe(PRO, { currency: 'EUR' });
  expect(await bride.subscription()).toMatchObject({ status: 'active', currency: 'EUR' });
  expect(stripe.webhooks.deliveries.filter(({ status }) => status !== 200)).toEqual([]);
});

test('only her latest page can be paid, and a late webhook allows no second subscription or currency', async () => {
  const { bride, stripe } = await openStripeShop();
  await Promise.all([bride.checkOut(PRO), bride.checkOut(PREMIUM, { currency: 'GBP' })]);
  const { url } = await bride.checkOut(PRO, { currency: 'JPY' });
  expect(stripe.all('checkout.session').map(({ status }) => status)).toEqual(['open', 'expired', 'expired']);
  stripe.webhooks.hold();
  await stripe.pay(url);
  expect((await bride.checkOut(PREMIUM, { currency: 'EUR' })).url).toContain('/portal/');
  expect(await bride.subscription()).toMatchObject({ plan: PRO, currency: 'JPY' });
  expect(stripe.all('customer')).toHaveLength(1);
  expect(await failure(bride.ask('portal', { returnUrl: 'https://example.com/' }))).toBe(
    '400 invalid-request',
  );
});

test('credit is spent when a checkout is paid, and not when she turns back', async () => {
  const { bride, staff, stripe, subscribe } = await openStripeShop();
  await staff.grant(950);
  await subscribe(PRO, { applyCredits: true });
  await stripe.cancelNow();
  await bride.checkOut(PRO, { applyCredits: true });
  expect(await bride.credit()).toBe(950);
  await subscribe(PRO, { applyCredits: true, currency: 'SGD' });
  expect(await bride.payments()).toMatchObject([{ currency: 'SGD', credit: 1226, amount: 1225 }]);
  await stripe.endPeriod();
  expect(await bride.credit()).toBe(0);
  expect((await bride.payments())[0]).toMatchObject({ credit: 0, amount: 2451 });
});

test('credit reaches a renewal once, whether Stripe refuses it or its answer is lost', async () => {
  const { server, bride, staff, stripe, subscribe } = await openStripeShop();
  await subscribe();
  await staff.grant(500);
  const call = /POST .*balance_transactions/;
  stripe.failNextCall({ call, status: 400 });
  expect(await failure(bride.ask('apply-credits'))).toBe('502 service-failed');
  expect(await bride.credit()).toBe(500);

  stripe.failNextCall({ call, afterEffect: true });
  expect(await failure(bride.ask('apply-credits'))).toBe('502 service-failed');
  await server.restart();
  await expect.poll(() => rowsOf(server, 'creditTransfer')).toEqual([]);
  expect(await failure(bride.ask('apply-credits'))).toBe('409 wrong-state');
  await stripe.endPeriod();
  expect(await bride.statement()).toMatchObject({
    creditCents: 0,
    payments: [{ amount: 1400, credit: 500 }],
  });
});

test('deleting or erasing an account ends its subscription first, or deletes nothing', async () => {
  const { server, bride, stripe, subscribe } = await openStripeShop();
  const other = asCustomer(await server.signUp());
  await subscribe();
  await stripe.endPeriod();
  await stripe.pay((await other.checkOut(PRO)).url);
  const leave = () => bride.request(`${bride.root}/deletion`, { json: { password: PASSWORD } });
  const erase = () =>
    ERASURE_COMMANDS.find(({ name }) => name === 'erase').run(server.settings, [other.email]);

  stripe.failNextCall({ call: /DELETE/ });
  expect(await failure(leave())).toBe('502 service-failed');
  stripe.failNextCall({ call: /DELETE/ });
  await expect(erase()).rejects.toThrow('Nothing was erased');
  expect(await rowsOf(server, 'stripeCustomer')).toHaveLength(2);

  expect((await leave()).status).toBe(204);
  await erase();
  await stripe.webhooks.settled();
  expect(stripe.all('subscription')).toMatchObject([{ status: 'canceled' }, { status: 'canceled' }]);
  for (const table of ['payment', 'stripeCustomer', 'webhookEvent'])
    expect(await rowsOf(server, table)).toEqual([]);
  expect(stripe.webhooks.deliveries.filter(({ status }) => status !== 200)).toEqual([]);
});

test('stripe-setup makes nothing twice, and new rates leave subscribers on their price', async () => {
  const { server, bride, stripe, subscribe } = await openStripeShop();
  await BILLING_COMMANDS.find(({ name }) => name === 'stripe-setup').run(server.settings, []);
  const counts = () =>
    ['product', 'price', 'billing_portal.configuration'].map((kind) => stripe.all(kind).length);
  expect(counts()).toEqual([2, 2, 1]);

  await subscribe(PRO, { currency: 'EUR' });
  const { rates } = DEFAULT_SITE_SETTINGS;
  await setUpStripe(stripe.client, {
    ...DEFAULT_SITE_SETTINGS,
    rates: { ...rates, perUsd: { ...rates.perUsd, EUR: 1 } },
  });
  expect(counts()).toEqual([2, 4, 1]);
  await stripe.endPeriod();
  expect(await bride.payments()).toMatchObject([{ reference: PRO, amount: 1615 }]);
});

import Stripe from 'stripe';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { type StripeDouble, startStripeDouble } from '../doubles/stripe/stripe-double.ts';

// The billing tests prove only as much as this double refuses.

let stripe: StripeDouble;
beforeEach(async () => {
  stripe = await startStripeDouble();
});
afterEach(() => stripe.stop());

async function planCheckout() {
  const { products, prices, customers, checkout } = stripe.client;
  const { id: customer } = await customers.create({ email: 'bride@example.com' });
  const { id: price } = await prices.create({
    product: (await products.create({ name: 'Pro' })).id,
    currency: 'usd',
    unit_amount: 1900,
    currency_options: { jpy: { unit_amount: 2800 } },
    recurring: { interval: 'month' },
  });
  const line_items = [{ price, quantity: 1 }];
  const open = (more = {}) =>
    checkout.sessions.create({
      mode: 'subscription',
      customer,
      line_items,
      success_url: stripe.url,
      ...more,
    });
  return { customer, open };
}

test('refuses a wrong key, an unknown route and an unknown parameter', async () => {
  const { customers, payouts } = stripe.client;
  await expect(customers.list({}, { apiKey: 'sk_test_wrong' })).rejects.toMatchObject({ statusCode: 401 });
  await expect(payouts.list()).rejects.toThrow('Unrecognized request URL');
  const { open } = await planCheckout();
  await expect(open({ payment_method_types: ['card'] })).rejects.toThrow(
    'unknown parameter: payment_method_types',
  );
  await expect(open({ subscription_data: { trial_period_days: 0 } })).rejects.toThrow(
    'subscription_data[trial_period_days]',
  );
});

test('acts once for an idempotency key, even if the first answer was lost', async () => {
  const create = (name: string) => stripe.client.customers.create({ name }, { idempotencyKey: 'one' });
  stripe.failNextCall({ afterEffect: true });
  await expect(create('A')).rejects.toMatchObject({ statusCode: 500 });
  const { id } = await create('A');
  expect(stripe.all('customer')).toMatchObject([{ id }]);
  await expect(create('B')).rejects.toMatchObject({ type: 'StripeIdempotencyError' });
});

test('holds a customer to the currency of an open checkout or a subscription', async () => {
  const { open } = await planCheckout();
  const first = await open();
  await expect(open({ currency: 'jpy' })).rejects.toThrow('cannot combine currencies');
  await stripe.client.checkout.sessions.expire(first.id);
  expect(await stripe.pay((await open({ currency: 'jpy' })).url)).toMatchObject({ amount_total: 2800 });
  await expect(open()).rejects.toThrow('cannot combine currencies');
});

test('bills after the trial, less her credit, and signs what it tells', async () => {
  const heard = [];
  stripe.webhooks.sendTo(({ body, headers }) => {
    heard.push(
      Stripe.webhooks.constructEvent(body, headers['Stripe-Signature'], stripe.webhooks.secret).type,
    );
    return new Response();
  });
  const { customer, open } = await planCheckout();
  await stripe.pay((await open({ subscription_data: { trial_period_days: 7 } })).id);
  await stripe.client.customers.createBalanceTransaction(customer, { amount: -500, currency: 'usd' });
  stripe.webhooks.hold();
  expect(await stripe.failPayment()).toMatchObject({ status: 'past_due' });
  await stripe.webhooks.deliver(...stripe.webhooks.take().reverse());

  const { data } = await stripe.client.invoices.list({ customer, expand: ['data.customer'] });
  expect(data).toMatchObject([{ status: 'open', amount_due: 1400, customer: { balance: 0 } }, { total: 0 }]);
  expect(heard).toEqual([
    'customer.subscription.created',
    'invoice.paid',
    'checkout.session.completed',
    'customer.subscription.updated',
    'invoice.payment_failed',
  ]);
});

test('refunds no more than was paid', async () => {
  const price_data = { currency: 'usd', unit_amount: 50_000, product_data: { name: 'Deposit' } };
  const { checkout, refunds } = stripe.client;
  const { id } = await checkout.sessions.create({
    mode: 'payment',
    line_items: [{ price_data, quantity: 1 }],
    success_url: stripe.url,
  });
  const { payment_intent } = await stripe.pay(id);
  await refunds.create({ payment_intent, amount: 20_000 });
  await expect(refunds.create({ payment_intent, amount: 30_001 })).rejects.toThrow('greater than unrefunded');
  expect(await refunds.create({ payment_intent })).toMatchObject({ amount: 30_000 });
  await expect(refunds.create({ payment_intent })).rejects.toMatchObject({ code: 'charge_already_refunded' });
});

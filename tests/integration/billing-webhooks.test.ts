import { expect, test } from 'vitest';
import { STRIPE_WEBHOOK_PATH } from '../../src/domain/api/billing.ts';
import { openStripeShop, stripeSettings } from '../support/billing.ts';
import { rowsOf } from '../support/sharing.ts';
import { failure, startTestServer } from '../support/test-server.ts';

test('an event counts only with a fresh signature over its very bytes, and needs no site password', async () => {
  const { server, bride, stripe, subscribe } = await openStripeShop();
  stripe.webhooks.hold();
  await subscribe();
  const [event] = stripe.webhooks.take();
  const signed = stripe.webhooks.sign(event);
  for (const init of [
    { ...signed, headers: {} },
    { ...signed, body: JSON.stringify(event) },
    stripe.webhooks.sign(event, { secret: 'whsec_other' }),
    stripe.webhooks.sign(event, { timestamp: event.created - 600 }),
  ])
    expect(await failure(server.request(STRIPE_WEBHOOK_PATH, init))).toBe('400 bad-signature');
  expect(await bride.subscription()).toBeUndefined();

  const locked = await startTestServer({ ...stripeSettings(stripe), SITE_PASSWORD: 'veil' });
  expect((await locked.request(STRIPE_WEBHOOK_PATH, signed)).status).toBe(200);
});

test('events that come backwards, twice and at once leave what Stripe has now', async () => {
  const { server, bride, stripe, subscribe } = await openStripeShop();
  stripe.webhooks.hold();
  await subscribe();
  await stripe.failPayment();
  await stripe.payOverdue();
  await stripe.client.refunds.create({ payment_intent: stripe.all('payment_intent')[0].id, amount: 400 });
  await stripe.cancelNow();
  const events = stripe.webhooks.take().reverse();
  const send = (event) => server.request(STRIPE_WEBHOOK_PATH, stripe.webhooks.sign(event));
  for (const event of events) await Promise.all([send(event), send(event)]);

  expect(await bride.subscription()).toMatchObject({ status: 'canceled', trialEnd: expect.any(Number) });
  expect(await bride.payments()).toMatchObject([{ status: 'paid', refunded: 400 }]);
  expect(await bride.notices()).toEqual(['refund']);
  expect(new Set((await rowsOf(server, 'webhookEvent')).map(({ attempts }) => attempts))).toEqual(
    new Set([1]),
  );
});

test('an event that fails is kept for staff, who can retry it', async () => {
  const { bride, staff, stripe, subscribe } = await openStripeShop();
  stripe.webhooks.hold();
  await subscribe();
  const [event] = stripe.webhooks.take();
  stripe.failNextCall();
  expect(await stripe.webhooks.deliver(event)).toEqual([502]);
  stripe.failNextCall();
  expect(await failure(staff.post(`/webhooks/${event.id}/retry`))).toBe('502 service-failed');
  expect((await staff.read('/webhooks')).rows).toMatchObject([
    { id: event.id, attempts: 2, error: expect.stringContaining('told to fail') },
  ]);
  expect((await staff.read('/alerts')).rows).toMatchObject([{ kind: 'webhook', detail: event.type }]);
  expect(await bride.subscription()).toBeUndefined();

  expect((await staff.post(`/webhooks/${event.id}/retry`)).status).toBe(204);
  expect(await bride.subscription()).toMatchObject({ status: 'trialing' });
  expect((await staff.read('/today')).queues).toContainEqual(
    expect.objectContaining({ title: 'Failed webhooks', count: 0 }),
  );
});

test('a refund is made once though its answer is lost, and one that the bank returns can be made again', async () => {
  const { bride, staff, stripe, subscribe } = await openStripeShop();
  await subscribe();
  await stripe.endPeriod();
  const [payment] = await bride.payments();
  stripe.webhooks.hold();
  stripe.failNextCall({ call: /POST \/v1\/refunds/, afterEffect: true });
  expect(await failure(staff.refund(payment, 1000, 'first'))).toBe('502 service-failed');
  expect(await failure(staff.refund(payment, 1000))).toBe('409 wrong-state');
  expect((await staff.refund(payment, 1000, 'first')).status).toBe(204);
  await stripe.webhooks.release();
  expect(stripe.all('refund')).toHaveLength(1);
  expect(await bride.payments()).toMatchObject([{ refunded: 1000 }]);

  await stripe.failRefund(stripe.all('refund')[0].id);
  expect((await staff.refund(payment, 1900)).status).toBe(204);
  await stripe.dispute(stripe.all('payment_intent')[0].id);
  expect(await bride.payments()).toMatchObject([{ refunded: 1900, note: 'Disputed with the bank.' }]);
  expect((await staff.read('/alerts')).rows).toMatchObject([{ kind: 'dispute' }]);
  expect(await bride.notices()).toEqual(['refund', 'refund-failed', 'refund']);
});

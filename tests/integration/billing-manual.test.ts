import { expect, onTestFinished, test, vi } from 'vitest';
import { monthAfter } from '../../server/modules/billing/manual/paid-month.ts';
import { DAY_MS } from '../../server/platform/database/time.ts';
import { openShop, PREMIUM, PRO } from '../support/billing.ts';
import { putOnPlan } from '../support/sharing.ts';
import { auditLog } from '../support/staff.ts';
import { failure } from '../support/test-server.ts';

/** The server does its background work as it starts. */
async function passDays(server, days) {
  const later = Date.now() + days * DAY_MS;
  vi.useFakeTimers({ toFake: ['Date'], now: later, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  await server.restart();
}

test('the trial starts at once, is announced as it runs out, ends, and is never given again', async () => {
  const { server, bride } = await openShop();
  expect(await bride.checkOut(PRO)).toEqual({ outcome: 'trial-started', url: null });
  const { trialEnd, status } = await bride.subscription();
  expect([status, Math.round((trialEnd - Date.now()) / DAY_MS)]).toEqual(['trialing', 7]);

  await passDays(server, 5);
  await expect.poll(bride.notices).toEqual(['trial-ending']);
  expect(await bride.subscription()).toMatchObject({ status: 'trialing' });
  await passDays(server, 2.1);
  await expect.poll(bride.notices).toEqual(['trial-ending', 'plan-ended']);
  expect(await bride.subscription()).toMatchObject({ status: 'canceled' });

  await putOnPlan(server, bride, 'free');
  expect(await bride.checkOut(PREMIUM)).toMatchObject({ outcome: 'requested' });
});

test('a request changes nothing until staff confirm it, which adds one month however often they do', async () => {
  const { server, bride, staff } = await openShop({ PAYMENT_INSTRUCTIONS: 'Bank 123\\nAccount 456' });
  await bride.checkOut(PRO);
  const trial = await bride.subscription();
  await Promise.all([1, 2, 3].map(() => bride.checkOut(PRO, { currency: 'JPY', amount: 1 })));
  const [request, ...others] = await bride.payments();
  expect(others).toEqual([]);
  expect(request).toMatchObject({
    status: 'pending',
    amount: 2793,
    currency: 'JPY',
    note: 'Bank 123\nAccount 456',
  });
  expect(await bride.subscription()).toEqual(trial);
  expect((await staff.read('/today')).queues).toContainEqual(
    expect.objectContaining({ title: 'Payments to confirm', count: 1 }),
  );
  const found = await staff.read(`/payments?status=pending&q=${request.number.toLowerCase()}`);
  expect(found.rows).toMatchObject([{ id: request.id, email: bride.email }]);

  await Promise.all([1, 2, 3].map(() => staff.post(`/payments/${request.id}/confirm`)));
  expect(await bride.subscription()).toMatchObject({
    status: 'active',
    currentPeriodEnd: monthAfter(trial.trialEnd),
  });
  expect(await bride.notices()).toEqual(['payment-requested', 'plan-paid']);
  expect(await auditLog(server)).toMatchObject([{ action: 'confirm-payment', subjectId: bride.id }]);
  expect(await failure(staff.post(`/payments/${request.id}/decline`, { reason: 'No' }))).toBe(
    '409 wrong-state',
  );

  await bride.checkOut(PREMIUM, { currency: 'EUR' });
  expect((await bride.payments())[0]).toMatchObject({ currency: 'JPY', amount: 5733 });
});

test('credit is granted once, follows her request, and comes back if that is declined or withdrawn', async () => {
  const { bride, staff } = await openShop();
  await bride.checkOut(PRO);
  await Promise.all([staff.grant(500, 'gift'), staff.grant(500, 'gift')]);
  expect(await failure(staff.grant(600, 'gift'))).toBe('409 key-reused');
  expect(await failure(staff.grant(-5))).toBe('400 invalid-request');

  await bride.checkOut(PRO, { applyCredits: true });
  await bride.checkOut(PREMIUM);
  const [request, replaced] = await bride.payments();
  expect([request.amount, request.credit, replaced.status, await bride.credit()]).toEqual([
    3400,
    500,
    'withdrawn',
    0,
  ]);
  expect(await failure(staff.post(`/payments/${replaced.id}/confirm`))).toBe('409 wrong-state');
  await staff.post(`/payments/${request.id}/decline`, { reason: 'Nothing arrived' });
  expect((await bride.payments())[0]).toMatchObject({ status: 'declined', note: 'Nothing arrived' });
  expect(await bride.credit()).toBe(500);

  await bride.checkOut(PRO, { applyCredits: true });
  await Promise.all([bride.ask('withdraw'), bride.ask('withdraw')]);
  expect(await bride.credit()).toBe(500);
  expect(await failure(bride.ask('apply-credits'))).toBe('409 wrong-state');
});

test('credit that covers a month needs no staff, and time left on Pro counts for its worth on Premium', async () => {
  const { bride, staff } = await openShop();
  await bride.checkOut(PRO);
  await staff.grant(4000);
  expect(await bride.checkOut(PREMIUM, { applyCredits: true })).toMatchObject({ outcome: 'changed' });
  const { plan, currentPeriodEnd } = await bride.subscription();
  expect([plan, await bride.credit()]).toEqual([PREMIUM, 100]);
  expect(currentPeriodEnd / DAY_MS).toBeCloseTo(monthAfter(Date.now() + (7 * DAY_MS * 19) / 39) / DAY_MS, 1);
});

test('refunds sent together never pass what was paid', async () => {
  const { bride, staff } = await openShop();
  await bride.checkOut(PRO);
  await bride.checkOut(PRO);
  const [payment] = await bride.payments();
  expect(await failure(staff.refund(payment, 100))).toBe('409 wrong-state');
  await staff.post(`/payments/${payment.id}/confirm`);
  await Promise.all([staff.refund(payment, 100, 'once'), staff.refund(payment, 100, 'once')]);
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => staff.refund(payment, 700)));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 204, 409, 409, 409]);
  expect(await bride.payments()).toMatchObject([{ refunded: 1500 }]);
});

test("the operator's grant has no end, and only our own pages are return addresses", async () => {
  const { server, bride } = await openShop();
  for (const successUrl of [
    'https://example.com/',
    '//example.com',
    '/\\example.com',
    `${server.url}.example.com/`,
    `${server.url}//example.com`,
  ])
    expect(await failure(bride.ask('checkout', { planType: PRO, successUrl })), successUrl).toBe(
      '400 invalid-request',
    );
  await bride.checkOut(PRO, { successUrl: `${server.url}/account` });
  await putOnPlan(server, bride, PREMIUM);
  await passDays(server, 8);
  expect(await failure(bride.ask('checkout', { planType: PREMIUM }))).toBe('409 wrong-state');
  expect(await bride.subscription()).toMatchObject({
    plan: PREMIUM,
    status: 'active',
    currentPeriodEnd: null,
  });
});

test.for([
  ['2027-01-31', '2027-02-28'],
  ['2028-01-30', '2028-02-29'],
  ['2026-12-15', '2027-01-15'],
])('a month after %s is %s', ([from, to]) => {
  expect(monthAfter(Date.parse(from))).toBe(Date.parse(to));
});

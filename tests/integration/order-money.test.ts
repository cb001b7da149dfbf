import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CURRENCY_CODES } from '../../src/domain/money.ts';
import { sumOf, totalsOf } from '../../src/domain/orders/totals.ts';
import { ok, openAtelier, recordOf } from '../support/orders.ts';
import { rowsOf } from '../support/sharing.ts';
import { failure } from '../support/test-server.ts';

const MOVES = ['pay', 'pay', 'ask', 'record', 'refund', 'refund', 'refund-again', 'cancel'];
const anyRun = fc.record({
  amount: fc.integer({ min: 5000, max: 900_000 }),
  depositPercent: fc.integer({ min: 10, max: 90 }),
  // Each burst is sent all at once.
  bursts: fc.array(
    fc.array(fc.tuple(fc.constantFrom(...MOVES), fc.integer({ min: 1, max: 110 })), {
      minLength: 3,
      maxLength: 5,
    }),
    {
      minLength: 3,
      maxLength: 3,
    },
  ),
});

describe.each(['manual', 'stripe'])('by %s payment', (way) => {
  test('in each currency, racing requests never pay twice or refund too much', async () => {
    const { server, stripe, place } = await openAtelier(way);
    const ends = new Set();
    for (const [index, run] of fc.sample(anyRun, { seed: 10, numRuns: CURRENCY_CODES.length }).entries()) {
      const currency = CURRENCY_CODES[index];
      const terms = { lines: [{ label: 'Gown', amount: run.amount }], depositPercent: run.depositPercent };
      const order = await place({ wishes: { currency }, terms });
      const total = run.amount + 10_000;

      async function move([name, percent], instalment) {
        const share = Math.ceil((total * percent) / 100);
        if (name === 'refund') return order.refund(share);
        if (name === 'refund-again') return order.refund(1000, `again-${index}`);
        if (name === 'record') return order.record(instalment);
        if (name === 'cancel' && index % 2 === 0) return order.work({ type: 'cancel', keep: 0 });
        const asked = await order.askToPay(instalment);
        if (name !== 'pay' || !asked.ok) return asked;
        const { url } = await asked.json();
        if (!url) return order.record(instalment);
        // Stripe turns her away from a page that has been closed or paid meanwhile.
        const isOpen = stripe
          .all('checkout.session')
          .some((each) => each.url === url && each.status === 'open');
        if (isOpen) await stripe.pay(url);
        return asked;
      }

      for (const [round, stage] of ['awaiting-deposit', 'awaiting-balance', 'delivered'].entries()) {
        if ((await order.read()).status !== 'cancelled') await order.reach(stage);
        const instalment = round === 0 ? 'deposit' : 'balance';
        const answers = await Promise.all(run.bursts[round].map((each) => move(each, instalment)));
        expect(answers.filter(({ status }) => ![200, 204, 409].includes(status))).toEqual([]);
        await stripe?.webhooks.settled();
        if (round === 1 && (await order.read()).status === 'awaiting-balance') await order.pay('balance');
      }

      const final = await order.read();
      const totals = totalsOf(final);
      const paid = (await rowsOf(server, 'payment')).filter(
        (row) => row.reference === order.id && row.status === 'paid',
      );
      const refunds = (await rowsOf(server, 'refund')).filter(({ paymentId }) =>
        paid.some(({ id }) => id === paymentId),
      );
      expect(new Set(paid.map(({ purpose }) => purpose)).size).toBe(paid.length);
      expect(paid.every((row) => row.currency === currency && row.amount === totals[row.purpose])).toBe(true);
      expect(totals).toMatchObject({ total, paid: sumOf(paid), refunded: sumOf(refunds) });
      expect(totals.refunded).toBeLessThanOrEqual(totals.paid);
      if (final.status === 'delivered') expect(totals.paid).toBe(total);
      ends.add(final.status).add(totals.refunded > 0 ? 'refunded' : final.status);
    }
    expect(ends).toEqual(new Set(['delivered', 'cancelled', 'refunded']));

    if (!stripe) return;
    const taken = (await rowsOf(server, 'payment')).filter(
      (row) => row.provider === 'stripe' && row.status === 'paid',
    );
    const completed = stripe.all('checkout.session', { status: 'complete' });
    expect(completed.map((each) => `${each.amount_total} ${each.currency}`).sort()).toEqual(
      taken.map((row) => `${row.amount} ${row.currency.toLowerCase()}`).sort(),
    );
    expect(taken.length).toBeGreaterThan(4);
    expect(sumOf(stripe.all('refund'))).toBe(taken.reduce((sum, row) => sum + row.refunded, 0));
  }, 120_000);

  test('a gown goes to delivery, a claim and a full refund, and she is told', async () => {
    const { bride, place, picture } = await openAtelier(way);
    const order = await (await place()).reach('delivered');
    const { claimId } = (await ok(order.claim({ photos: [picture] }))).result;
    expect(await failure(order.claim())).toBe('409 wrong-state');
    const resolve = () => order.work({ type: 'resolve-claim', claimId, remedy: 'refund' });
    expect(await failure(resolve())).toBe('409 wrong-state');

    expect(await failure(order.refund(130_002))).toBe('409 wrong-state');
    await Promise.all([ok(order.refund(100_000, 'one')), ok(order.refund(100_000, 'one'))]);
    await ok(order.refund(30_001));
    expect(await failure(order.refund(1))).toBe('409 wrong-state');
    await ok(resolve());

    const hers = await recordOf(bride, order.id);
    expect(hers.payments).toMatchObject([
      { instalment: 'deposit', provider: way, status: 'paid', amount: 65_001, refunded: 65_001 },
      { instalment: 'balance', provider: way, status: 'paid', amount: 65_000, refunded: 65_000 },
    ]);
    expect(hers.claims).toMatchObject([{ photos: [picture], resolution: { remedy: 'refund' } }]);
    const { documents } = await bride.pull('records');
    expect(documents.filter(({ kind }) => kind === 'notice').map(({ data }) => data.title)).toEqual(
      expect.arrayContaining(['Deposit of $650.01 received', 'Shipped', '$300.01 refunded']),
    );
  });
});

test("the guarantee's share is fixed at the order, and a cancellation is refunded whatever it is", async () => {
  const { server, place } = await openAtelier();
  const promise = (refundPercent) =>
    writeFile(join(server.settings.DATA_DIR, 'site.json'), JSON.stringify({ claims: { refundPercent } }));
  await promise(60);
  const [kept, dropped] = [await place(), await place()];
  await promise(5);

  await kept.reach('sewing');
  expect(await failure(kept.refund(1))).toBe('409 wrong-state');
  await kept.reach('delivered');
  const answers = await Promise.all([kept.refund(78_000), kept.refund(78_000), kept.refund(78_001)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409, 409]);

  await dropped.reach('cutting');
  expect(await failure(dropped.her({ type: 'cancel' }))).toBe('409 wrong-state');
  expect(await failure(dropped.work({ type: 'cancel', keep: 65_002 }))).toBe('409 wrong-state');
  await ok(dropped.work({ type: 'cancel', keep: 5001 }));
  expect(totalsOf(await dropped.read())).toMatchObject({ owedBack: 60_000, outstanding: 0 });
  await ok(dropped.refund(60_000));
  expect(totalsOf(await dropped.read()).owedBack).toBe(0);
});

test("cancelling closes Stripe's page, and a refund that fails is owed again", async () => {
  const { stripe, place } = await openAtelier('stripe');
  const unpaid = await place();
  await ok(unpaid.askToPay('deposit'));
  await ok(unpaid.her({ type: 'cancel' }));
  expect(stripe.all('checkout.session')).toMatchObject([{ status: 'expired' }]);

  const paid = await (await place()).reach('awaiting-measurements');
  await ok(paid.her({ type: 'cancel' }));
  await ok(paid.refund(65_001));
  await stripe.failRefund(stripe.all('refund')[0].id);
  expect(totalsOf(await paid.read())).toMatchObject({ refunded: 0, owedBack: 65_001 });
  await ok(paid.refund(65_001));
  expect(totalsOf(await paid.read()).owedBack).toBe(0);
});

test('a request to pay by hand that staff decline on the payments screen can be made again', async () => {
  const { staff, place } = await openAtelier();
  const order = await place();
  const [{ id }] = (await ok(order.askToPay('deposit'))).order.payments;
  expect((await staff.read('/orders?turn=staff')).rows).toMatchObject([{ id: order.id }]);
  await ok(staff.post(`/payments/${id}/decline`, { reason: 'Nothing arrived' }));
  expect((await order.read()).timeline.at(-1)).toMatchObject({ event: 'unpaid', note: 'Nothing arrived' });

  const [again] = (await ok(order.askToPay('deposit'))).order.payments;
  await ok(staff.post(`/payments/${again.id}/confirm`));
  expect(await order.read()).toMatchObject({ status: 'awaiting-measurements', payments: [{ id: again.id }] });
});

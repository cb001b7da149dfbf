import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startSmtp } from '../doubles/smtp.ts';
import { asClient, ok, openAtelier } from '../support/orders.ts';
import { inDatabase } from '../support/sharing.ts';
import { failure } from '../support/test-server.ts';

const joinWaitlist = (server, { email }) => ok(server.request('/api/v1/waitlist', { json: { email } }));
const amounts = ({ discounts }) => discounts.map(({ amount }) => amount);

test('each offer comes off once, at the rate of the quote, and returns if the order is cancelled unpaid', async () => {
  const { server, bride, ask, place } = await openAtelier();
  await joinWaitlist(server, bride);
  const first = await place({ wishes: { currency: 'EUR' }, promoCode: ' ｂespoke\u200b ' });
  expect(amounts(await first.read())).toEqual([15_980, 8500]);

  const [second, third] = [await ask({ currency: 'GBP' }), await ask()];
  await Promise.all([ok(second.answer(1)), ok(third.answer(1))]);
  expect(await ok(second.price('BESPOKE'))).toMatchObject({
    discounts: [],
    promoFault: expect.stringContaining('already'),
  });
  expect((await ok(second.price('BESPOK'))).promoFault).toContain('no code');

  await ok(first.her({ type: 'cancel' }));
  await writeFile(
    join(server.settings.DATA_DIR, 'site.json'),
    JSON.stringify({ rates: { perUsd: { GBP: 2 } } }),
  );
  const prices = [await ok(second.price('BESPOKE')), await ok(third.price('BESPOKE'))];
  expect(amounts(prices[0])).toEqual([13_912, 7400]);
  const answers = await Promise.all(
    [second, third].map((quote, n) => quote.accept({ promoCode: 'BESPOKE', total: prices[n].total })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('the code is for a first order, and follows the site settings', async () => {
  const shop = await openAtelier();
  const { server, ask, place } = shop;
  const paid = await (await place()).reach('awaiting-measurements');
  await ok(paid.her({ type: 'cancel' }));
  const quote = await ask();
  await ok(quote.answer(1));
  expect((await ok(quote.price('BESPOKE'))).promoFault).toBe('The code BESPOKE is for a first order.');
  expect(await failure(quote.accept({ promoCode: 'BESPOKE' }))).toBe('409 wrong-state');

  const claims = { promoCode: 'SPRING', promoUsd: 2000 };
  await writeFile(join(server.settings.DATA_DIR, 'site.json'), JSON.stringify({ claims }));
  expect((await ok(quote.price('BESPOKE'))).promoFault).toBe('The code BESPOKE has ended.');
  const newcomer = await asClient(shop, await server.signUp());
  const covered = await newcomer.place({ promoCode: 'spring', terms: { tax: 0, duties: 0 } });
  expect(await covered.read()).toMatchObject({
    status: 'awaiting-measurements',
    discounts: [{ amount: 120_001 }],
  });
  expect((await (await covered.reach('delivered')).read()).payments).toEqual([]);
});

test("where mail is set, the waitlist's offer waits for a confirmed address", async () => {
  // Started first so that it stops last, after the server has finished sending.
  const smtp = await startSmtp();
  onTestFinished(() => smtp.stop());
  const { server, bride, ask } = await openAtelier();
  await joinWaitlist(server, bride);
  const quote = await ask();
  await ok(quote.answer(1));
  Object.assign(server.settings, {
    SMTP_URL: smtp.url,
    MAIL_FROM: { name: '', address: 'atelier@example.com' },
  });
  await server.restart();

  expect(await ok(quote.price())).toMatchObject({ discounts: [], hint: expect.stringContaining('confirm') });
  await inDatabase(server, (database) => database.updateTable('user').set({ emailVerified: 1 }).execute());
  expect(await ok(quote.price())).toMatchObject({ discounts: [{ amount: 18_800 }], hint: null });
});

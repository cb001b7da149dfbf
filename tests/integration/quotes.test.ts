import { expect, onTestFinished, test, vi } from 'vitest';
import { listRequestsAsTickets } from '../../server/modules/orders/staff-lists.ts';
import { listOpenTickets } from '../../server/modules/support/tickets.ts';
import { tombstone } from '../../src/domain/documents/synced-document.ts';
import { FABRICS } from '../../src/domain/gown/gown.ts';
import { STARTING_BOOK } from '../../src/domain/pricing/starting-book.ts';
import { ADDRESS, inDays } from '../support/order-samples.ts';
import { ok, openAtelier, orderHandle, quoteHandle } from '../support/orders.ts';
import { inDatabase, putOnPlan, run } from '../support/sharing.ts';
import { auditLog } from '../support/staff.ts';
import { failure } from '../support/test-server.ts';

test('a request needs a paid plan, Premium for a premium fabric, her pictures and the true Gown', async () => {
  const { server, bride, design, picture, request } = await openAtelier();
  const ask = (changes) => run(bride, request({ design: { ...design, ...changes } }));
  const fabric = FABRICS.find((each) => STARTING_BOOK.fabrics[each].isPremium);
  const premium = {
    versionId: 'unsent',
    gown: { ...design.gown, fabrics: { bodice: fabric, skirt: fabric } },
  };
  const side = { ...picture, hash: 'a'.repeat(64) };

  expect(await failure(ask({ pictures: { ...design.pictures, side } }))).toBe('404 not-found');
  expect(await failure(ask({ gown: { ...design.gown, veilCm: 123 } }))).toBe('400 invalid-request');
  expect(await failure(ask(premium))).toBe('403 plan-required');
  await putOnPlan(server, bride, 'premium_19_90');
  const { quoteId } = (await ok(ask(premium))).result;
  expect(await failure(run(bride, request({ quoteId })))).toBe('409 key-reused');
  expect(await inDatabase(server, listRequestsAsTickets)).toMatchObject([
    { id: quoteId, gown: premium.gown },
  ]);
  await putOnPlan(server, bride, 'free');
  expect(await failure(ask({}))).toBe('403 plan-required');
});

test('she can accept only the answer and the total that she has seen, once', async () => {
  const { server, bride, staff, ask, document, design } = await openAtelier();
  const quote = await ask({ currency: 'JPY' });
  await bride.push('designs', { base: document.revisions[0], document: tombstone(document) });
  const suggestion = await staff.read(`/quotes/${quote.id}/suggestion`);
  expect(suggestion).toMatchObject({ rate: { perUsd: 147 }, fittingDays: STARTING_BOOK.fittingDays });

  expect(await failure(quote.accept())).toBe('409 wrong-state');
  await ok(quote.answer(1, { lines: suggestion.lines }, 'first'));
  await ok(quote.answer(1, { lines: suggestion.lines }, 'first'));
  expect(await failure(quote.answer(1))).toBe('409 wrong-state');
  await ok(quote.reply({ type: 'ask-swatches' }));
  await ok(quote.reply({ type: 'ask-revision', answer: 1, note: 'Less, please' }));
  expect(await failure(quote.accept())).toBe('409 wrong-state');
  await ok(quote.answer(2));
  expect((await staff.read('/quotes?turn=staff&q=june')).rows).toHaveLength(1);
  expect((await staff.read('/today')).queues).toContainEqual(
    expect.objectContaining({ title: 'Quotes to answer', count: 1 }),
  );
  await ok(quote.work({ type: 'send-swatches', note: '' }));
  expect((await staff.read('/quotes?turn=staff')).rows).toEqual([]);

  expect(await failure(quote.accept({ answer: 1 }))).toBe('409 wrong-state');
  expect(await failure(quote.reply({ type: 'decline', answer: 1 }))).toBe('409 wrong-state');
  expect(await failure(quote.accept({ answer: 2, total: 1 }))).toBe('409 wrong-state');
  const [one, two] = await Promise.all([ok(quote.accept({ answer: 2 })), ok(quote.accept({ answer: 2 }))]);
  expect(two).toEqual(one);
  expect(one.order).toMatchObject({
    design,
    clientId: null,
    payer: 'account',
    answer: { number: 2, currency: 'JPY' },
  });
  expect(await failure(quote.answer(3))).toBe('409 wrong-state');
  expect((await auditLog(server)).map(({ action }) => action)).toEqual([
    'quote-answer',
    'quote-answer',
    'quote-send-swatches',
  ]);

  const stranger = await server.signUp();
  expect(await failure(quoteHandle(stranger, staff, quote.id).accept({ answer: 2 }))).toBe('404 not-found');
  expect(await failure(orderHandle({ staff }, stranger, one.orderId).her({ type: 'cancel' }))).toBe(
    '404 not-found',
  );
});

test('an answer must make sense, and time expires it and makes a deposit late', async () => {
  const { ask, place } = await openAtelier();
  const quote = await ask();
  for (const terms of [{ expiresOn: inDays(-2) }, { deliveryDate: inDays(3) }, { shipping: 99_999_999 }])
    expect(await failure(quote.answer(1, terms))).toBe('409 wrong-state');
  for (const terms of [{ tax: -1 }, { duties: 0.5 }, { shipping: undefined }, { expiresOn: '2027-02-30' }])
    expect(await failure(quote.answer(1, terms))).toBe('400 invalid-request');
  await ok(quote.answer(1));
  const order = await place({ wishes: { eventDate: inDays(131) } });
  await ok(order.askToPay('deposit'));

  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(`${inDays(20)}T13:00Z`) });
  onTestFinished(() => vi.useRealTimers());
  expect((await (await quote.accept()).json()).error.message).toContain('expired');
  await ok(quote.reply({ type: 'ask-revision', answer: 1, note: 'Again, please' }));
  expect((await (await order.askToPay('deposit')).json()).error.message).toContain('25 of the 30 days');
  await ok(order.askToPay('deposit', true));
  await ok(order.record('deposit'));
  expect((await order.read()).deliveryDate).toBe(inDays(86));
});

test('a request by the older command reaches staff, even one sent before there were quotes', async () => {
  const { server, bride, staff, design } = await openAtelier();
  const { designId, versionId, gown } = design;
  const { result } = await ok(
    run(bride, { type: 'request-quote', designId, versionId, message: 'For June' }),
  );
  expect(Object.keys(result)).toEqual(['ticketId']);
  const listed = async () => (await staff.read('/quotes')).rows;
  expect(await listed()).toMatchObject([{ quote: { notes: 'For June', address: null, design: { gown } } }]);

  await inDatabase(server, (database) => database.deleteFrom('quote').execute());
  await server.restart();
  await expect.poll(listed).toHaveLength(1);
  const quote = quoteHandle(bride, staff, (await listed())[0].id);
  await ok(quote.answer(1));
  expect(await inDatabase(server, listOpenTickets)).toEqual([]);
  expect(await failure(quote.accept())).toBe('400 invalid-request');
  expect((await ok(quote.accept({ address: ADDRESS }))).order.address).toEqual(ADDRESS);
});

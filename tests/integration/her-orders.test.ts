import '../support/browser-globals.ts';
import { firstValueFrom } from 'rxjs';
import { expect, test } from 'vitest';
import { cleanUpPictures } from '../../src/local/store/clean-up.ts';
import { ok, openAtelier, quoteHandle } from '../support/orders.ts';
import { samplePictureFile } from '../support/samples.ts';
import { putOnPlan } from '../support/sharing.ts';
import { openDevice, SOON } from '../support/test-device.ts';

async function onHerPhone() {
  const shop = await openAtelier();
  const phone = await openDevice(shop.bride);
  const { store } = phone;
  const { type, quoteId, ...request } = shop.request({ size: null });
  return {
    ...shop,
    phone,
    store,
    ask: (changes = {}) => store.quotes.ask({ ...request, ...changes }),
    addPicture: async () => store.pictures.add(await samplePictureFile()),
    quotes: () => firstValueFrom(store.quotes.watchList()),
    orders: () => firstValueFrom(store.orders.watchList()),
  };
}

test('a request and a reply made offline outlast a reload, and each arrives once', async () => {
  const { phone, ask, bride, staff } = await onHerPhone();
  phone.setOnline(false);
  const id = await ask({ notes: 'For June' });
  await phone.store.quotes.reply(id, { type: 'ask-swatches', note: 'Ivory too' });
  await phone.reload();
  const quotes = () => firstValueFrom(phone.store.quotes.watchList());
  expect(await quotes()).toMatchObject([
    { id, notes: 'For June', swatches: 'asked', unsent: { refusal: null } },
  ]);

  phone.setOnline(true);
  await phone.settled();
  await expect.poll(quotes, SOON).toMatchObject([{ id, number: expect.stringMatching(/^Q-/), unsent: null }]);
  const { timeline } = await quoteHandle(bride, staff, id).read();
  expect(timeline.map(({ event }) => event)).toEqual(['requested', 'ask-swatches']);
});

test('a request that her plan no longer covers is kept, with the reason', async () => {
  const { server, bride, phone, ask, quotes } = await onHerPhone();
  await putOnPlan(server, bride, 'free');
  await ask({ notes: 'For June' });
  phone.sync();
  await expect
    .poll(quotes, SOON)
    .toMatchObject([{ notes: 'For June', unsent: { refusal: { code: 'plan-required' } } }]);
});

test('declining offline does not decline a newer answer', async () => {
  const { bride, staff, phone, store, ask, quotes } = await onHerPhone();
  const quote = quoteHandle(bride, staff, await ask());
  await phone.settled();
  await ok(quote.answer(1));
  await expect.poll(quotes, SOON).toMatchObject([{ status: 'answered' }]);
  phone.setOnline(false);
  await store.quotes.reply(quote.id, { type: 'decline', answer: 1, note: '' });
  expect(await quotes()).toMatchObject([{ status: 'declined' }]);

  await ok(quote.answer(2));
  phone.setOnline(true);
  await expect
    .poll(quotes, SOON)
    .toMatchObject([{ status: 'answered', answers: [{}, {}], unsent: { refusal: { code: 'wrong-state' } } }]);
});

test('a claim made offline shows at once, and arrives with its photo', async () => {
  const { place, phone, store, addPicture, orders } = await onHerPhone();
  const order = await (await place()).reach('delivered');
  await expect.poll(orders, SOON).toMatchObject([{ status: 'delivered' }]);
  phone.setOnline(false);
  const claim = { kind: 'alteration', message: 'Too long', photos: [await addPicture()] };
  await store.orders.claim(order.id, claim);
  expect(await orders()).toMatchObject([{ claims: [claim], unsent: { refusal: null } }]);

  phone.setOnline(true);
  await phone.settled();
  expect((await order.read()).claims).toMatchObject([claim]);
  await expect.poll(orders, SOON).toMatchObject([{ claims: [claim], unsent: null }]);
});

test("making room spares a quote's pictures, and its version is in use", async () => {
  const { design, phone, store, ask, addPicture, quotes } = await onHerPhone();
  const pictures = { front: await addPicture(), side: await addPicture(), back: await addPicture() };
  await ask({ design: { ...design, pictures } });
  await addPicture();
  await phone.settled();
  await expect.poll(quotes, SOON).toMatchObject([{ number: expect.stringMatching(/^Q-/) }]);

  await cleanUpPictures(phone.workspace.databases.current, 'make-room');
  const held = await phone.workspace.device.pictures.toCollection().primaryKeys();
  expect(new Set(held)).toEqual(new Set(Object.values(pictures).map(({ hash }) => hash)));
  expect(await store.versionsInUse(design.designId)).toEqual(new Set([design.versionId]));
});

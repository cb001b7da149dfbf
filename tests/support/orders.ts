import { expect } from 'vitest';
import { newId } from '../../src/domain/id.ts';
import { openShop, openStripeShop, PRO } from './billing.ts';
import { ADDRESS, inDays, SHIPMENT, sampleTerms, TAPE } from './order-samples.ts';
import { addDesign, putOnPlan, run } from './sharing.ts';

/** The body of a response that must have succeeded. */
export async function ok(pending) {
  const response = await pending;
  const text = await response.text();
  expect(response.ok, text).toBe(true);
  return text && JSON.parse(text);
}

export async function recordOf(account, id) {
  const { documents } = await account.pull('records');
  return documents.find((each) => each.id === id)?.data;
}

/** A shop whose bride is on a paid plan and has a design. `way` is 'manual' or 'stripe'. */
export async function openAtelier(way = 'manual') {
  const shop = await (way === 'stripe' ? openStripeShop() : openShop());
  return { ...shop, ...(await asClient(shop, shop.bride)) };
}

export async function asClient(shop, bride) {
  const { server, staff } = shop;
  await putOnPlan(server, bride, PRO);
  const { document, linked } = await addDesign(bride);
  const { designId, versionId, gown } = linked;
  const picture = { hash: linked.front, width: 400, height: 600 };
  const pictures = { front: picture, side: picture, back: picture };
  const design = { designId, versionId, gown, title: 'June', words: 'a satin gown', pictures };

  const request = (changes = {}) => ({
    type: 'ask-for-quote',
    quoteId: `quote-${newId()}`,
    design,
    currency: 'USD',
    eventDate: inDays(300),
    budget: null,
    wantsRush: false,
    notes: '',
    address: ADDRESS,
    ...changes,
  });
  const ask = async (changes) =>
    quoteHandle(bride, staff, (await ok(run(bride, request(changes)))).result.quoteId);

  async function place({ wishes, terms, promoCode = '' } = {}) {
    const quote = await ask(wishes);
    await ok(quote.answer(1, terms));
    const { total } = await ok(quote.price(promoCode));
    const { orderId } = await ok(quote.accept({ total, promoCode }));
    return orderHandle(shop, bride, orderId);
  }
  return { document, design, picture, request, ask, place };
}

export function quoteHandle(bride, staff, id) {
  const post = (action, json) => bride.request(`${bride.root}/quotes/${id}/${action}`, { json });
  const work = (step, key = newId()) => staff.post(`/quotes/${id}/steps`, { id: key, step });
  return {
    id,
    work,
    read: () => recordOf(bride, id),
    answer: (number, changes, key) => work({ type: 'answer', number, terms: sampleTerms(changes) }, key),
    reply: (step) => run(bride, { type: 'reply-to-quote', quoteId: id, step: { note: '', ...step } }),
    price: (promoCode = '', answer = 1) => post('price', { answer, promoCode }),
    accept: (acceptance = {}) => post('accept', { answer: 1, total: 130_001, ...acceptance }),
  };
}

export function orderHandle({ staff, stripe }, bride, id) {
  const post = (action, json) => bride.request(`${bride.root}/orders/${id}/${action}`, { json });
  const order = {
    id,
    read: async () => (await staff.read(`/orders/${id}`)).order,
    her: (step, key = newId()) => post('steps', { id: key, step: { note: '', ...step } }),
    work: (step, key = newId()) =>
      staff.post(`/orders/${id}/steps`, { id: key, step: { note: 'Why', ...step } }),
    askToPay: (instalment, acceptsDelay = false) => post('pay', { instalment, acceptsDelay }),
    record: (instalment, key = newId()) => staff.post(`/orders/${id}/payments`, { id: key, instalment }),
    refund: (amount, key = newId()) =>
      staff.post(`/orders/${id}/refunds`, { id: key, amount, reason: 'Why' }),
    claim: (claim = {}) =>
      run(bride, {
        type: 'open-claim',
        orderId: id,
        kind: 'guarantee',
        message: 'Too long',
        photos: [],
        ...claim,
      }),
    techPack: (query = '') => bride.request(`${bride.root}/orders/${id}/tech-pack${query}`),

    async pay(instalment) {
      const { url } = await ok(order.askToPay(instalment));
      await (url ? stripe.pay(url) : ok(order.record(instalment)));
    },

    /** Takes the usual way as far as a status. */
    async reach(goal) {
      for (let now = await order.read(); now.status !== goal; now = await order.read()) {
        const { status } = now;
        if (status === 'awaiting-deposit') await order.pay('deposit');
        else if (status === 'awaiting-balance') await order.pay('balance');
        else if (status === 'awaiting-measurements')
          await ok(order.her({ type: 'confirm-measurements', tape: TAPE }));
        else if (status === 'awaiting-approval')
          await ok(order.her({ type: 'approve-tech-pack', revision: now.measurements.revision }));
        else if (status === 'ready-to-ship') await ok(order.work({ type: 'ship', shipment: SHIPMENT }));
        else if (status === 'shipped') await ok(order.her({ type: 'confirm-delivery' }));
        else await ok(order.work({ type: 'advance', from: status }));
      }
      return order;
    },
  };
  return order;
}

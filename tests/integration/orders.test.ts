import { expect, test } from 'vitest';
import { tombstone } from '../../src/domain/documents/synced-document.ts';
import { DEFAULT_FIGURE } from '../../src/domain/figure.ts';
import { TAPE } from '../support/order-samples.ts';
import { ok, openAtelier, orderHandle } from '../support/orders.ts';
import { rowsOf, run } from '../support/sharing.ts';
import { auditLog, signUpAdmin } from '../support/staff.ts';
import { failure, PASSWORD } from '../support/test-server.ts';

test('nothing is cut until she has approved the tech pack of her latest, complete measurements', async () => {
  const { server, staff, place } = await openAtelier();
  const order = await place();
  const confirm = (valuesCm) => order.her({ type: 'confirm-measurements', tape: { ...TAPE, valuesCm } });
  const refusal = async (pending) => (await (await pending).json()).error.message;
  expect(await failure(confirm(TAPE.valuesCm))).toBe('409 wrong-state');
  await order.pay('deposit');
  expect(await failure(order.techPack())).toBe('409 wrong-state');
  expect(await refusal(confirm({ ...TAPE.valuesCm, bust: undefined }))).toBe('This gown also needs: Bust.');
  expect(await refusal(confirm({ ...TAPE.valuesCm, waist: 28 }))).toBe('Waist must be from 40 to 220 cm.');

  await order.reach('ready-to-cut');
  await ok(confirm({ ...TAPE.valuesCm, waist: 70 }));
  expect(await failure(order.work({ type: 'advance', from: 'ready-to-cut' }))).toBe('409 wrong-state');
  expect(await failure(order.her({ type: 'approve-tech-pack', revision: 1 }))).toBe('409 wrong-state');
  expect(await failure(order.techPack('?revision=1'))).toBe('409 wrong-state');
  expect((await (await order.techPack('?revision=2')).text()).slice(0, 5)).toBe('%PDF-');
  expect(await failure(orderHandle({ staff }, await server.signUp(), order.id).techPack())).toBe(
    '404 not-found',
  );

  await ok(order.her({ type: 'approve-tech-pack', revision: 2 }));
  const cuts = await Promise.all([1, 2].map(() => order.work({ type: 'advance', from: 'ready-to-cut' })));
  expect(cuts.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect(await failure(confirm(TAPE.valuesCm))).toBe('409 wrong-state');
  expect(await staff.read('/production')).toMatchObject({
    total: 1,
    rows: [{ order: { status: 'cutting' } }],
  });

  const { pictures } = await ok(staff.post(`/orders/${order.id}/pictures`));
  expect(pictures.map(({ label }) => label)).toEqual(['Front', 'Side', 'Back']);
  expect((await server.request(pictures[0].url)).status).toBe(200);
  const admin = await signUpAdmin(server);
  const forStaff = await admin.request(`/api/admin/orders/${order.id}/tech-pack`);
  expect(forStaff.headers.get('Content-Type')).toBe('application/pdf');
  expect((await auditLog(server)).map(({ action }) => action)).toEqual([
    'quote-answer',
    'confirm-payment',
    'order-advance',
    'view-pictures',
    'view-tech-pack',
  ]);
});

test("deleting a photo spares an order's pictures while the order stands", async () => {
  const { server, bride, document, picture, place } = await openAtelier();
  const order = await place();
  await bride.push('designs', { base: document.revisions[0], document: tombstone(document) });
  const deletePhoto = () =>
    ok(run(bride, { type: 'delete-photo', photoId: 'photo', figure: DEFAULT_FIGURE }));

  await deletePhoto();
  expect(await rowsOf(server, 'picture')).toMatchObject([{ hash: picture.hash }]);
  await ok(order.her({ type: 'cancel' }));
  await deletePhoto();
  expect(await rowsOf(server, 'picture')).toEqual([]);
  expect((await order.read()).design.pictures).toEqual({ front: null, side: null, back: null });
});

test('her export has her orders, and her account can go once nothing is under way or owed', async () => {
  const { server, bride, place } = await openAtelier();
  await server.request('/api/v1/waitlist', { json: { email: bride.email } });
  const order = await (await place()).reach('awaiting-measurements');
  await place();
  const zip = Buffer.from(await (await bride.request(`${bride.root}/export`)).arrayBuffer());
  expect(zip.includes('data/gownOrder.json') && zip.includes('data/quote.json')).toBe(true);

  const leave = () => bride.request(`${bride.root}/deletion`, { json: { password: PASSWORD } });
  expect((await (await leave()).json()).error.message).toContain('is under way');
  await ok(order.her({ type: 'cancel' }));
  expect((await (await leave()).json()).error.message).toContain('owe you a refund');
  await ok(order.refund((await order.read()).payments[0].amount));
  await ok(leave());
  expect([await rowsOf(server, 'gownOrder'), await rowsOf(server, 'quote')]).toEqual([[], []]);
  expect(await rowsOf(server, 'redemption')).toMatchObject([{ offer: 'waitlist:1', accountId: null }]);
});

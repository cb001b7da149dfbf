import sharp from 'sharp';
import { expect, test } from 'vitest';
import { GOWNS } from '../../src/content/gallery-gowns.ts';
import { lookPicture } from '../../src/content/gallery-pictures.ts';
import { looksOn } from '../../src/content/spotlights.ts';
import { openShop } from '../support/billing.ts';
import { inDays } from '../support/order-samples.ts';
import { ok, openAtelier } from '../support/orders.ts';
import { editorOf, reasonOf } from '../support/site-edits.ts';
import { auditLog } from '../support/staff.ts';
import { failure } from '../support/test-server.ts';

test('a code comes off within its dates, is counted, and is advertised only while it can be used', async () => {
  const { server, staff, ask, place } = await openAtelier();
  const { site, set } = editorOf(server, staff);
  const find = async (code) => (await staff.read(`/promo-codes?q=${code}`)).rows[0];
  async function change(code, changes) {
    const { terms } = await find(code);
    await ok(staff.post('/promo-codes', { code, was: terms, terms: { ...terms, ...changes } }));
  }
  const quote = await ask();
  await ok(quote.answer(1));
  const faultOf = async (code) => (await ok(quote.price(code))).promoFault;

  await change('BESPOKE', { usdCents: 7500 });
  expect(await site()).toMatchObject({
    claims: { promoUsd: 75 },
    announcement: expect.stringContaining('{code}'),
  });
  await change('BESPOKE', { status: 'ended' });
  expect((await site()).announcement).toBe('Free Worldwide Shipping');
  expect(await faultOf('BESPOKE')).toBe('The code BESPOKE has ended.');

  const terms = { usdCents: 5000, audience: 'anyone', status: 'active', startsOn: inDays(2), endsOn: null };
  const add = (code, changes) =>
    staff.post('/promo-codes', { code, was: null, terms: { ...terms, ...changes } });
  await ok(add(' free '));
  expect(await reasonOf(add('FREE', { usdCents: 1 }))).toBe('There is already a code FREE.');
  expect(await reasonOf(add('50%'))).toContain('The code must be');
  expect(await reasonOf(add('LATE', { endsOn: inDays(1) }))).toContain('The last day');
  await ok(set('announcement', 'Free shipping • $50 off with FREE • Or use code bespoke'));
  expect((await site()).announcement).toBe('Free shipping');
  expect(await faultOf('free')).toContain(`before ${inDays(2)}`);

  await change('FREE', { startsOn: inDays(0), endsOn: inDays(2) });
  expect((await site()).announcement).toBe('Free shipping • $50 off with FREE');
  const stale = { code: 'FREE', was: terms, terms: { ...terms, usdCents: 9000 } };
  expect(await failure(staff.post('/promo-codes', stale))).toBe('409 wrong-state');
  expect(await (await place({ promoCode: 'free' })).read()).toMatchObject({ discounts: [{ amount: 5000 }] });
  await change('FREE', { startsOn: null, endsOn: inDays(-1) });
  expect(await find('FREE')).toMatchObject({ uses: 1, state: 'expired' });
  expect(await find('BESPOKE')).toMatchObject({ uses: 0, state: 'off', isAdvertised: true });
  expect((await site()).announcement).toBe('Free shipping');
  expect((await auditLog(server)).filter(({ action }) => action.endsWith('promo-code'))).toHaveLength(5);
});

test('looks are added, drawn later, retitled, hidden and deleted', async () => {
  const { server, staff, bride } = await openShop();
  const { site, set, reset } = editorOf(server, staff);
  const shown = async (shelf) => looksOn(shelf, (await site()).lookbook);
  const paint = (background) =>
    sharp({ create: { width: 60, height: 90, channels: 3, background } })
      .png()
      .toBuffer();
  const [drawing, hers] = [await paint('ivory'), await paint('tan')];
  const all = (bytes) =>
    Object.fromEntries(['model', 'front', 'back'].map((view) => [view, bytes.toString('base64')]));
  const id = 'added-winterrose';
  const look = { id, name: 'Winter Rose', line: '', category: 'wedding', tags: [], usSize: 8, gown: null };
  const add = (changes) => staff.post('/looks', { ...look, shelf: 'wedding', pictures: null, ...changes });

  await ok(add());
  await ok(add());
  expect((await shown('wedding')).map(({ gown }) => gown)).toEqual([null, ...Array(8)]);
  expect(await reasonOf(set('lookbook.gallery', [id]))).toContain('Gallery cannot show');
  expect(await reasonOf(set('lookbook.evening', ['wisteria']))).toContain('Evening spotlights cannot show');

  const gown = GOWNS['classic-elegance'];
  await ok(bride.upload(hers));
  expect(await reasonOf(add({ gown, pictures: all(hers) }))).toContain("a customer's");
  expect(await failure(add({ gown, pictures: all(Buffer.from('<svg/>')) }))).toBe('415 unsupported-type');
  await ok(add({ gown, pictures: all(drawing) }));
  expect(await failure(add({ gown: GOWNS.wisteria, pictures: all(drawing) }))).toBe('409 wrong-state');
  const [added] = await shown('wedding');
  expect(added.gown).toEqual(gown);
  const { src } = lookPicture(added, 'back');
  const served = await sharp(await (await server.request(src)).bytes()).metadata();
  expect(served).toMatchObject({ format: 'webp', width: 680, height: 1020 });

  await ok(set('lookbook.titles', { wisteria: { name: 'Lilac', line: 'Chiffon' } }));
  await ok(set('lookbook.gallery', ['wisteria', id]));
  expect((await shown('gallery')).map(({ name }) => name)).toEqual(['Lilac', 'Winter Rose']);
  await ok(reset('lookbook.gallery'));
  await ok(reset('lookbook.wedding'));
  expect(JSON.stringify(await site())).not.toContain('Winter Rose');

  await ok(set('lookbook.wedding', [id, 'garden-party']));
  await ok(staff.post(`/looks/${id}/delete`, {}));
  expect((await site()).lookbook.wedding).toEqual(['garden-party']);
  expect((await server.request(src)).status).toBe(404);
  const actions = (await auditLog(server)).map(({ action }) => action);
  expect(actions.filter((action) => action.endsWith('-look'))).toEqual([
    'add-look',
    'add-look',
    'delete-look',
  ]);
});

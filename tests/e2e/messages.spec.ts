import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { button } from '../../scripts/try-on/studio-screens.ts';
import { defaultGown } from '../../src/domain/gown/default-gown.ts';
import { newId } from '../../src/domain/id.ts';
import { ADDRESS, inDays, sampleTerms } from '../support/order-samples.ts';
import { makeAdmin, putOnPlan } from './support/operator.ts';
import { signUpByApi } from './support/seed.ts';
import { test as base, expectAccessible, ONLINE_ONLY, photos } from './support/studio.ts';

const test = base.extend<{ staff: Page }>({
  staff: async ({ browser }, use) => {
    const context = await browser.newContext({ ...ONLINE_ONLY, reducedMotion: 'reduce' });
    await makeAdmin(await signUpByApi(context));
    await use(await context.newPage());
    await context.close();
  },
});
test.use(ONLINE_ONLY);

const box = (page: Page) => page.getByRole('textbox', { name: /^Your (message|reply)$/ });
const bubbles = (page: Page) => page.getByRole('log', { name: 'Messages' }).getByRole('article');
const send = (page: Page) => page.getByRole('button', { name: 'Send', exact: true }).click();
const attach = (page: Page, file) => page.locator('input[type=file]').setInputFiles(file);

async function say(page: Page, words: string) {
  await box(page).fill(words);
  await send(page);
  await expect(box(page)).toHaveValue('');
}

test('she and staff talk in a support thread, with pictures, through lost connections', async ({
  page,
  context,
  staff,
}) => {
  const bride = await signUpByApi(context);
  await staff.goto(`/admin/support?q=${bride.email}`);
  await page.goto('/dashboard/support');
  await page.getByRole('link', { name: 'Write to Us' }).click();
  await box(page).fill('Is the hem <b>too long</b>?');
  await send(page);
  await expect(page.getByText('Please choose what it is about.')).toBeVisible();
  await page.getByRole('radio', { name: 'Measurements and fit' }).check();
  await page.getByLabel('Subject').fill('My hem');
  await attach(page, {
    name: 'notes.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from('Only words in here'),
  });
  await expect(page.getByText('This one is not a picture')).toBeVisible();
  const buffer = await readFile(new URL('../fixtures/quarters.heic', import.meta.url));
  await attach(page, { name: 'hem.heic', mimeType: 'image/heic', buffer });
  await expect(page.getByRole('img', { name: 'Attachment 1' })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(box(page)).toHaveValue('Is the hem <b>too long</b>?');
  await expect(page.getByRole('img', { name: 'Attachment 1' })).toBeVisible();
  await context.setOffline(true);
  await send(page);
  await expect(page.getByRole('heading', { name: 'My hem' })).toBeVisible();
  await say(page, 'I wear flats.');
  await expect(bubbles(page)).toHaveText([/Waiting for a connection.*<b>too long/, /Waiting.*flats/]);
  await context.setOffline(false);

  await expect(button(staff, /My hem.*2 unread/)).toBeVisible();
  await expect(staff.getByRole('link', { name: /^Support.*unread/ })).toBeVisible();
  await expectAccessible(staff);
  await button(staff, /My hem/).click();
  await button(staff, 'Show 1 picture').click();
  await expect(bubbles(staff).getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);
  await page.getByRole('link', { name: 'All conversations' }).click();
  await attach(staff, await photos.bride());
  await expect(button(staff, 'Remove picture 1')).toBeVisible();
  await staff.context().setOffline(true);
  await say(staff, 'We can take it up by 2 cm.');
  await expect(bubbles(staff)).toHaveText([/too long/, /flats/, /Waiting for a connection.*2 cm/]);
  await expectAccessible(staff);

  // The reply outlasts a reload, and the first answer to it is lost.
  await staff.route('**/messages', (route) => route.abort());
  await staff.context().setOffline(false);
  await staff.reload();
  await expect(bubbles(staff).last()).toContainText('Sending…');
  await staff.route('**/messages', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const unread = page.getByRole('link', { name: /My hem.*1 unread/ });
  await expect(unread).toBeVisible();
  await staff.unroute('**/messages');
  await expectAccessible(page);
  await unread.click();
  await expect(staff.getByText('has not been sent yet')).toHaveCount(0);
  await button(staff, 'Close conversation').click();
  await expect(page.getByText('Replying reopens it.')).toBeVisible();
  await expect(bubbles(page).last().getByRole('img')).toBeVisible();
  await expectAccessible(page);

  await say(page, 'Thank you!');
  for (const side of [page, staff])
    await expect(bubbles(side)).toHaveText([/too long/, /flats/, /2 cm/, /Thank you!/]);
  await expect(button(staff, 'Close conversation')).toBeVisible();
  await page.getByRole('link', { name: 'All conversations' }).click();
  await expect(page.getByRole('link', { name: /My hem/ })).not.toContainText('unread');
});

test('an order has its own thread, which staff answer from its panel @thorough', async ({
  page,
  context,
  staff,
}) => {
  await putOnPlan(await signUpByApi(context), 'basic_9_90');
  const { user } = await (await page.request.get('/api/auth/get-session')).json();
  const root = `/api/v1/accounts/${user.id}`;
  const quoteId = `quote-${newId()}`;
  const { buffer } = await photos.bride();
  const picture = { hash: createHash('sha256').update(buffer).digest('hex'), width: 400, height: 600 };
  await expect(await page.request.put(`${root}/pictures/${picture.hash}`, { data: buffer })).toBeOK();
  const pictures = { front: picture, side: picture, back: picture };
  const design = {
    designId: 'd',
    versionId: 'v',
    title: 'June',
    words: '',
    gown: defaultGown('wedding'),
    pictures,
  };
  const wishes = { currency: 'USD', eventDate: inDays(300), budget: null, wantsRush: false, notes: '' };
  const asking = { type: 'ask-for-quote', quoteId, design, address: ADDRESS, ...wishes };
  await expect(await page.request.put(`${root}/commands/${newId()}`, { data: asking })).toBeOK();
  const answer = { id: newId(), step: { type: 'answer', number: 1, terms: sampleTerms() } };
  await expect(await staff.request.post(`/api/admin/quotes/${quoteId}/steps`, { data: answer })).toBeOK();
  const post = async (action: string, data: object) =>
    (await page.request.post(`${root}/quotes/${quoteId}/${action}`, { data })).json();
  const { total } = await post('price', { answer: 1, promoCode: '' });
  const { orderId } = await post('accept', { answer: 1, total });

  expect((await page.goto(`/dashboard/orders/${orderId}/messages`)).status()).toBe(200);
  await staff.goto(`/admin/orders?open=${orderId}`);
  await say(page, 'Could I see the lace?');
  await expect(bubbles(staff)).toHaveText([/the lace/]);
  await say(staff, 'It is in the post.');
  await expect(bubbles(page)).toHaveText([/the lace/, /The atelier.*in the post/]);
  await expectAccessible(page);
  await expectAccessible(staff);
});

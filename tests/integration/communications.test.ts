import { expect, test } from 'vitest';
import { BATCH_SIZE, MOST_WAITING } from '../../server/modules/communications/campaign-batches.ts';
import { timestamp } from '../../server/platform/database/time.ts';
import { newId } from '../../src/domain/id.ts';
import { addMail } from '../support/add-mail.ts';
import { ok, openAtelier } from '../support/orders.ts';
import { inDatabase, rowsOf } from '../support/sharing.ts';
import { tokenOf } from '../support/sign-in.ts';
import { SOON } from '../support/test-device.ts';
import { failure } from '../support/test-server.ts';
import { recordsOf } from '../support/threads.ts';

const NEWS = { segment: 'everyone', subject: 'News for {{ Name }}', body: 'New silks at {brand}.' };

async function openOffice() {
  const shop = await openAtelier();
  const { server, staff, bride } = shop;
  return {
    ...shop,
    send: (changes) => staff.post('/campaigns', { id: newId(), ...NEWS, ...changes }),
    count: async (segment) => (await staff.read(`/segments/${segment}`)).count,
    letters: async (query) => (await staff.read(`/mail/letters?${query}`)).rows,
    askReset: () => ok(server.request('/api/auth/request-password-reset', { json: { email: bride.email } })),
    change: (id, values) =>
      inDatabase(server, (database) =>
        database.updateTable('user').set(values).where('id', '=', id).execute(),
      ),
  };
}

/** All made in one millisecond, so that only their ids order them. */
function addCrowd(server, size) {
  const at = timestamp();
  const users = Array.from({ length: size }, (_, n) => ({
    id: `crowd-${n}`,
    name: 'Guest',
    email: `${n}@example.com`,
    emailVerified: 1,
    createdAt: at,
    updatedAt: at,
  }));
  return inDatabase(server, (database) => database.insertInto('user').values(users).execute());
}

test('an edited template words real letters, with her text as text and the link intact, until it is reset', async () => {
  const { server, staff, bride, ask, askReset, change } = await openOffice();
  const smtp = await addMail(server);
  const edit = (id, body) => staff.post(`/mail/templates/${id}`, { subject: 'From {brand}', body });
  for (const [id, body] of [
    ['password-reset', 'Hi {nmae}'],
    ['password-reset', 'Hi {name'],
    ['quote', 'No details'],
    ['email-confirmation', 'Hi {name}'],
  ])
    expect(await failure(edit(id, body)), body).toBe('400 invalid-request');
  expect(await failure(edit('constructor', 'Hi'))).toBe('404 not-found');

  await change(bride.id, { name: '<i>{brand}</i> $&' });
  await ok(edit('password-reset', 'Dear {name},\r\n\r\nno link here.'));
  await askReset();
  const reset = await smtp.next(bride.email, /^From Toile$/);
  expect(reset.text).toContain('Dear <i>{brand}</i> $&,\n\nno link here.');
  expect(reset.html).not.toContain('<i>');
  expect(reset.parsed.headers.map(({ key }) => key)).not.toContain('list-unsubscribe');

  await ok(edit('quote', '{details}\n\nWith love'));
  await ask();
  expect((await smtp.next(bride.email, /^From Toile$/)).text).toMatch(/your quote Q-.*With love/s);
  await ok(staff.post('/mail/templates/quote/reset'));
  await ask();
  expect((await smtp.next(bride.email, /Quote requested/)).text).not.toContain('With love');
  expect((await staff.read('/mail/templates?show=edited')).rows).toMatchObject([{ id: 'password-reset' }]);
  await ok(
    server.request('/api/auth/reset-password', {
      json: { token: tokenOf(reset.link), password: 'organza7' },
    }),
  );
});

test('with no mail server, each account of a segment gets one notice, across batches', async () => {
  const { server, staff, bride, send, count, change, ask, place } = await openOffice();
  await addCrowd(server, BATCH_SIZE + 1);
  await change('crowd-0', { suspendedAt: timestamp() });
  await ask();
  expect([await count('quoted'), await count('ordered')]).toEqual([1, 0]);
  await place();
  const counts = await Promise.all(['everyone', 'free', 'pro', 'premium', 'quoted', 'ordered'].map(count));
  expect(counts).toEqual([BATCH_SIZE + 1, BATCH_SIZE, 1, 0, 0, 1]);
  expect(await failure(send({ segment: 'waitlist' }))).toBe('409 not-set-up');
  expect(await failure(send({ segment: 'premium' }))).toBe('409 wrong-state');

  await Promise.all([ok(send({ id: 'one' })), ok(send({ id: 'one' }))]);
  expect(await failure(send())).toBe('409 wrong-state');
  expect(await failure(send({ id: 'one', body: 'Other' }))).toBe('409 key-reused');
  await expect
    .poll(async () => (await staff.read('/campaigns')).rows, SOON)
    .toMatchObject([{ status: 'queued', notices: BATCH_SIZE + 1, letters: 0 }]);
  const news = (await recordsOf(bride, 'notice')).filter(({ kind }) => kind === 'news');
  expect(news).toMatchObject([{ title: 'News for Bride', body: 'New silks at Toile.' }]);
});

test('only a POST to her signed link unsubscribes her, at any later address too, until she undoes it', async () => {
  const { server, staff, bride, send, count, change, letters } = await openOffice();
  for (const email of [bride.email, 'guest@example.com'])
    await ok(server.request('/api/v1/waitlist', { json: { email } }));
  const smtp = await addMail(server);
  expect([await count('waitlist'), await count('waitlist-only')]).toEqual([2, 1]);
  await ok(send({ segment: 'waitlist' }));
  const { link, parsed } = await smtp.next(bride.email, /News for friend/);
  const headers = Object.fromEntries(parsed.headers.map(({ key, value }) => [key, value]));
  expect(headers).toMatchObject({
    'list-unsubscribe': `<${link}>`,
    'list-unsubscribe-post': 'List-Unsubscribe=One-Click',
  });
  const guest = await smtp.next('guest@example.com');

  smtp.refuse('for-good');
  await ok(send());
  await expect.poll(() => letters('status=failed'), SOON).toMatchObject([{ canRetry: true }]);
  smtp.accept();

  const post = (url, body = 'List-Unsubscribe=One-Click') => fetch(url, { method: 'POST', body });
  expect(await (await fetch(link)).text()).toContain('Stop our news?');
  const forged = `${guest.link.slice(0, guest.link.lastIndexOf('.'))}${link.slice(link.lastIndexOf('.'))}`;
  expect([(await post(forged)).status, (await post(link.slice(0, -2))).status]).toEqual([403, 403]);
  expect(await count('waitlist')).toBe(2);
  expect(await (await post(link)).text()).toContain('You are unsubscribed');
  expect([await count('waitlist'), await count('everyone')]).toEqual([1, 0]);

  await ok(staff.post(`/mail/letters/${(await letters('status=failed'))[0].id}/retry`));
  await expect
    .poll(() => letters('status=skipped&q=campaign'), SOON)
    .toMatchObject([{ reason: 'She has unsubscribed.' }]);
  await change(bride.id, { email: 'later@example.com' });
  expect(await count('everyone')).toBe(0);
  await post((await bride.request(`${bride.root}/news`)).url, 'news=on');
  expect(await count('everyone')).toBe(1);

  server.settings.SITE_PASSWORD = 'private view';
  await server.restart();
  await post(server.url + guest.link.slice(guest.link.indexOf('/api')));
  expect(await rowsOf(server, 'optOut')).toMatchObject([{ email: 'guest@example.com' }]);
});

test('a password reset passes a campaign, which queues only as fast as it leaves and can be stopped', async () => {
  const { server, staff, bride, send, askReset } = await openOffice();
  await addCrowd(server, 1000);
  const smtp = await addMail(server);
  const campaign = () => staff.read('/campaigns/one');
  await ok(send({ id: 'one', segment: 'free' }));
  await expect.poll(async () => (await campaign()).letters, SOON).toBeGreaterThanOrEqual(MOST_WAITING);
  await askReset();
  const ahead = smtp.received.length;
  expect(smtp.received.indexOf(await smtp.next(bride.email)) - ahead).toBeLessThanOrEqual(1);
  expect((await campaign()).delivery.waiting).toBeLessThanOrEqual(MOST_WAITING);

  await ok(staff.post('/campaigns/one/stop'));
  const { status, delivery } = await campaign();
  expect([status, delivery.waiting, delivery.skipped > 0]).toEqual(['stopped', undefined, true]);
});

test('failed mail alerts staff, who can retry a notice but not a letter with a link', async () => {
  const { server, staff, bride, ask, askReset, letters } = await openOffice();
  const smtp = await addMail(server);
  smtp.refuse('for-good');
  await ask();
  await askReset();
  await expect.poll(() => letters('status=failed'), SOON).toHaveLength(2);
  expect((await staff.read('/alerts?about=faults')).rows).toMatchObject([{ kind: 'mail' }]);

  smtp.accept();
  const [reset, notice] = await letters('status=failed');
  const retry = ({ id }) => staff.post(`/mail/letters/${id}/retry`);
  expect([reset.canRetry, await failure(retry(reset))]).toEqual([false, '409 wrong-state']);
  await ok(retry(notice));
  expect((await smtp.next(bride.email)).subject).toBe('Quote requested');
  await expect.poll(() => letters('status=sent'), SOON).toMatchObject([{ canRetry: false }]);
  expect(await failure(retry(notice))).toBe('409 wrong-state');
});

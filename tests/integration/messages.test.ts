import { strFromU8, unzipSync } from 'fflate';
import { firstValueFrom } from 'rxjs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { MAX_MESSAGES_A_DAY, MAX_THREADS_A_DAY } from '../../server/modules/messages/commands.ts';
import { QUIET_MS } from '../../server/modules/messages/tell-her.ts';
import { DEFAULT_FIGURE } from '../../src/domain/figure.ts';
import { MAX_MESSAGE_LENGTH } from '../../src/domain/messages/message.ts';
import { threadIdOf } from '../../src/domain/messages/thread.ts';
import { ok, openAtelier } from '../support/orders.ts';
import { samplePicture, samplePictureFile } from '../support/samples.ts';
import { addDesign, inDatabase, rowsOf, run } from '../support/sharing.ts';
import { auditLog, signUpAdmin } from '../support/staff.ts';
import { openDevice, SOON } from '../support/test-device.ts';
import { failure, PASSWORD, sha256 } from '../support/test-server.ts';
import { deskOf, OPENING, openDesk, openThread, recordsOf, write } from '../support/threads.ts';

const threadsOn = ({ store }) => firstValueFrom(store.threads.watchList());
const messagesOn = ({ store }, id) => firstValueFrom(store.threads.watchMessages(id));

test('messages written offline arrive in order and once, and reading a reply follows her across devices', async () => {
  const { bride, desk } = await openDesk();
  const [phone, laptop] = [await openDevice(bride, { online: false }), await openDevice(bride)];
  const id = threadIdOf('hem');
  await phone.store.threads.send(id, { text: 'One', pictures: [await samplePictureFile()] }, OPENING);
  await phone.store.threads.send(id, { text: 'Two', pictures: [] }, OPENING);
  await phone.reload();
  expect(await threadsOn(phone)).toMatchObject([{ id, subject: 'My hem', preview: 'Two', movedAt: null }]);
  expect(await messagesOn(phone, id)).toMatchObject([
    { text: 'One', sentAt: null },
    { text: 'Two', sentAt: null },
  ]);

  const shown = new Set();
  const watching = phone.store.threads
    .watchMessages(id)
    .subscribe((messages) => shown.add(messages.map(({ text }) => text).join()));
  let answersLost = 0;
  phone.network = async ({ path }, send) => {
    const response = await send();
    if (path.includes('/commands/') && answersLost++ === 0) throw new TypeError('Offline');
    return response;
  };
  phone.setOnline(true);
  await phone.settled();
  await expect.poll(async () => (await messagesOn(phone, id))[1]?.sentAt, SOON).toBeTypeOf('number');
  watching.unsubscribe();
  expect([...shown]).toEqual(['One,Two']);
  expect((await desk.read(`/${id}`)).messages).toMatchObject([
    { number: 1, text: 'One', pictures: [{ width: 60 }] },
    { number: 2, text: 'Two' },
  ]);

  await ok(desk.reply(id, 'Three'));
  await expect.poll(() => threadsOn(laptop), SOON).toMatchObject([{ unread: 1 }]);
  await expect.poll(() => threadsOn(phone), SOON).toMatchObject([{ unread: 1 }]);
  phone.setOnline(false);
  await phone.store.threads.markRead(id, 1);
  expect(await threadsOn(phone)).toMatchObject([{ unread: 0 }]);
  await ok(desk.reply(id, 'Four'));
  await ok(desk.reply(id, 'Five'));
  phone.setOnline(true);
  await expect.poll(() => threadsOn(laptop), SOON).toMatchObject([{ fromStaff: 3, unread: 2 }]);
  expect(await recordsOf(bride, 'notice')).toMatchObject([{ isRead: true }]);
});

test('a message written after her session has ended waits until she signs in again', async () => {
  const { bride, desk } = await openDesk();
  const id = await openThread(bride, 'One');
  const phone = await openDevice(bride);
  await phone.settled();
  await bride.signOut();
  await phone.store.threads.send(id, { text: 'Two', pictures: [] });
  await expect.poll(() => phone.signInsAsked, SOON).toBeGreaterThan(0);
  expect(await messagesOn(phone, id)).toMatchObject([
    { text: 'One' },
    { text: 'Two', sentAt: null, refusal: null },
  ]);
  await bride.signIn();
  await phone.settled();
  expect((await desk.read(`/${id}`)).messages).toMatchObject([{ text: 'One' }, { text: 'Two' }]);
});

test('a burst of replies is one letter, and those still unread after the quiet time are one more', async () => {
  const { server, bride, desk } = await openDesk();
  const id = await openThread(bride);
  for (const text of ['One', 'Two', 'Three']) await ok(desk.reply(id, text));
  const letters = async () => (await rowsOf(server, 'mail')).filter(({ kind }) => kind === 'message');
  expect(await letters()).toHaveLength(1);

  const toldAt = new Date(Date.now() - QUIET_MS).toISOString();
  await inDatabase(server, (database) => database.updateTable('thread').set({ toldAt }).execute());
  await server.restart();
  await expect.poll(letters, SOON).toHaveLength(2);
  expect(await recordsOf(bride, 'notice')).toMatchObject([
    { title: 'A new message from the atelier', path: `/dashboard/support?thread=${id}` },
    { title: '2 new messages from the atelier', body: expect.stringContaining('Three') },
  ]);
});

test("either side can begin an order's thread, and no other account can touch a thread", async () => {
  const { server, bride, place } = await openAtelier();
  const admin = await signUpAdmin(server);
  const [desk, other, order] = [deskOf(admin), await server.signUp(), await place()];
  const id = threadIdOf(order.id);
  const support = await openThread(bride);
  for (const threadId of [id, support, threadIdOf('order-none')]) {
    expect(await failure(write(other, threadId, 'Hello', { opening: OPENING }))).toBe('404 not-found');
    expect(await failure(run(other, { type: 'read-thread', threadId, seen: 1 }))).toBe('404 not-found');
  }
  expect((await desk.read(`/${id}`)).messages).toEqual([]);

  await ok(desk.reply(id, 'Your lace is in.'));
  expect((await desk.read(`/${id}`)).thread).toMatchObject({ firstWaitedAt: null, firstAnsweredAt: null });
  expect((await recordsOf(bride, 'notice')).at(-1).path).toBe(`/dashboard/orders/${order.id}/messages`);
  await ok(write(bride, id, 'Lovely'));
  expect((await desk.read('?about=orders')).rows).toMatchObject([{ id, orderId: order.id, fromBride: 1 }]);
  expect((await desk.read('?about=support')).rows).toMatchObject([{ id: support }]);
});

test('a report is a thread with its gown and picture, whether it is new or from before there were threads', async () => {
  const { server, bride, desk } = await openDesk();
  const { designId, versionId, gown, front } = (await addDesign(bride)).linked;
  const about = { designId, versionId, category: 'wrong-colors', view: 'front', picture: front };
  await ok(run(bride, { type: 'report-issue', ...about, message: 'Too blue' }));
  const createdAt = '2025-01-02T03:04:05.000Z';
  await inDatabase(server, async (database) => {
    for (const [table, changes] of [
      ['supportTicket', { id: 'old' }],
      ['ticketMessage', { id: 'old', ticketId: 'old' }],
    ]) {
      const row = await database.selectFrom(table).selectAll().executeTakeFirst();
      await database
        .insertInto(table)
        .values({ ...row, ...changes, createdAt })
        .execute();
    }
  });
  await server.restart();

  const thread = { topic: 'report', subject: 'Wrong Colors/Fabric', report: { gown, picture: front } };
  await expect.poll(() => recordsOf(bride, 'thread'), SOON).toMatchObject([thread, thread]);
  const id = threadIdOf('old');
  expect(await desk.read(`/${id}`)).toMatchObject({
    thread: { waitingSince: Date.parse(createdAt) },
    report: thread.report,
    messages: [{ by: 'bride', text: 'Too blue' }],
  });
  expect((await ok(desk.post(id, 'pictures', { messageId: null }))).urls).toHaveLength(1);
  await ok(desk.post(id, 'status', { status: 'closed', seen: 1 }));
  expect((await rowsOf(server, 'supportTicket')).find((each) => each.id === 'old').status).toBe('closed');

  await inDatabase(server, (database) =>
    database.updateTable('supportTicket').set({ designId: 'gone' }).execute(),
  );
  await ok(run(bride, { type: 'delete-photo', photoId: 'photo', figure: DEFAULT_FIGURE }));
  expect((await recordsOf(bride, 'thread')).map(({ report }) => report.picture)).toEqual([null, null]);
});

test("pictures are cleaned, logged when staff look, spared by a photo's deletion, exported and erased", async () => {
  const { server, bride, admin, desk } = await openDesk();
  const hers = await samplePicture().webp().toBuffer();
  const pictures = [{ hash: sha256(hers), width: 60, height: 90 }];
  const id = await openThread(bride);
  expect(await failure(write(bride, id, '', { pictures }))).toBe('404 not-found');
  await bride.upload(hers);
  await ok(write(bride, id, '', { pictures }));
  const sideways = await samplePicture().withMetadata({ orientation: 6 }).jpeg().toBuffer();
  await ok(desk.reply(id, 'Like this?', { pictures: [sideways.toString('base64')] }));
  expect(await failure(desk.reply(id, '', { pictures: [btoa('words')] }))).toBe('415 unsupported-type');
  await ok(run(bride, { type: 'delete-photo', photoId: 'photo', figure: DEFAULT_FIGURE }));

  const [, fromHer, fromStaff] = (await desk.read(`/${id}`)).messages;
  async function look({ id: messageId }) {
    const { urls } = await ok(desk.post(id, 'pictures', { messageId }));
    return Buffer.from(await (await server.request(urls[0])).arrayBuffer());
  }
  const { width, exif } = await sharp(await look(fromStaff)).metadata();
  expect({ width, exif }).toEqual({ width: 90, exif: undefined });
  expect(await look(fromHer)).toEqual(hers);
  expect((await auditLog(server)).filter(({ action }) => action === 'view-pictures')).toMatchObject([
    { actorId: admin.id, subjectId: bride.id, detail: { messageId: fromHer.id } },
  ]);

  const files = unzipSync(new Uint8Array(await (await bride.request(`${bride.root}/export`)).arrayBuffer()));
  const exported = strFromU8(files['data/threadMessage.json']);
  expect(exported).toContain('Like this?');
  expect(exported).not.toContain(admin.id);
  expect(Object.keys(files).filter((name) => name.startsWith('pictures/'))).toHaveLength(2);
  await ok(bride.request(`${bride.root}/deletion`, { json: { password: PASSWORD } }));
  for (const table of ['thread', 'threadMessage', 'picture']) expect(await rowsOf(server, table)).toEqual([]);
});

test("a boutique's thread and its replies belong to the client", async () => {
  const { bride, desk } = await openDesk();
  const id = await openThread(bride, 'For June', { clientId: 'june', subject: ' ' });
  await ok(desk.reply(id, 'Of course'));
  expect(await recordsOf(bride, 'thread')).toMatchObject([
    { clientId: 'june', subject: 'Measurements and fit' },
  ]);
  expect(await recordsOf(bride, 'message')).toMatchObject([{ clientId: 'june' }, { clientId: 'june' }]);
});

test('empty, overlong and too many messages are refused, and a long thread is read in pages', async () => {
  const { server, bride, desk } = await openDesk();
  const id = await openThread(bride, '裙'.repeat(MAX_MESSAGE_LENGTH));
  for (const text of [' \n', 'a'.repeat(MAX_MESSAGE_LENGTH + 1)]) {
    expect(await failure(write(bride, id, text))).toBe('400 invalid-request');
    expect(await failure(desk.reply(id, text))).toBe('400 invalid-request');
  }
  expect(JSON.stringify(await recordsOf(bride, 'thread')).length).toBeLessThan(1000);
  for (let count = 1; count < MAX_THREADS_A_DAY; count++) await openThread(bride);
  expect(await failure(write(bride, threadIdOf('more'), 'Hi', { opening: OPENING }))).toBe(
    '409 limit-reached',
  );

  const fromBride = MAX_MESSAGES_A_DAY - MAX_THREADS_A_DAY + 1;
  await inDatabase(server, async (database) => {
    const messages = database.selectFrom('threadMessage').selectAll();
    const first = await messages.where('threadId', '=', id).executeTakeFirst();
    const more = Array.from({ length: fromBride - 1 }, (_, n) => ({
      ...first,
      id: `message-${n}`,
      number: n + 2,
    }));
    await database.insertInto('threadMessage').values(more).execute();
    await database.updateTable('thread').set({ fromBride }).where('id', '=', id).execute();
  });
  expect(await failure(write(bride, id, 'One more'))).toBe('409 limit-reached');
  const numbers = async (query) => (await desk.read(`/${id}${query}`)).messages.map(({ number }) => number);
  expect(await numbers('')).toEqual(Array.from({ length: 50 }, (_, n) => fromBride - 49 + n));
  expect(await numbers('?before=3')).toEqual([1, 2]);
});

import '../support/browser-globals.ts';
import { expect, test } from 'vitest';
import { MAX_EVENTS_A_DAY } from '../../server/modules/events/routes.ts';
import { listOpenTickets, MAX_TICKETS_A_DAY } from '../../server/modules/support/tickets.ts';
import { tombstone } from '../../src/domain/documents/synced-document.ts';
import { newId } from '../../src/domain/id.ts';
import { MAX_QUEUED_EVENTS, queuedEvents } from '../../src/local/device/event-queue.ts';
import { moveVisitorWork, openVisitorWorkspace } from '../../src/local/store/visitor-work.ts';
import { addDesign, inDatabase, putOnPlan, rowsOf, run } from '../support/sharing.ts';
import { openDevice, SOON } from '../support/test-device.ts';
import { failure, startTestServer } from '../support/test-server.ts';

async function withOneDesign() {
  const server = await startTestServer();
  const bride = await server.signUp();
  const { designId, versionId, front } = (await addDesign(bride)).linked;
  const about = { designId, versionId, message: "It's too blue" };
  const report = { type: 'report-issue', ...about, category: 'wrong-colors', view: 'front', picture: front };
  return { server, bride, about, report };
}

const anEvent = (data = { method: 'quiz' }) => ({
  id: newId(),
  name: 'design_method_selected',
  at: 1000,
  data,
});
const events = (length) => Array.from({ length }, () => anEvent());

test('a report opens one ticket with its first message, however often it is sent', async () => {
  const { server, bride, report } = await withOneDesign();
  await Promise.all([run(bride, report, 'once'), run(bride, report, 'once')]);
  const { designId, picture, message } = report;
  const tickets = await inDatabase(server, listOpenTickets);
  expect(tickets).toMatchObject([
    {
      ...{
        accountId: bride.id,
        email: bride.email,
        designId,
        picture,
        view: 'front',
        category: 'wrong-colors',
      },
      ...{ prompt: 'her private words', initialMessage: message, status: 'open', priority: 'normal' },
    },
  ]);
  expect(await rowsOf(server, 'ticketMessage')).toMatchObject([
    { ticketId: tickets[0].id, senderType: 'user', senderId: bride.id, message },
  ]);
});

test('a report must be about something of hers, and within its limits', async () => {
  const { server, bride, report } = await withOneDesign();
  expect([
    await failure(run(await server.signUp(), report)),
    await failure(run(bride, { ...report, versionId: 'another' })),
    await failure(run(bride, { ...report, picture: 'f'.repeat(64) })),
    await failure(run(bride, { ...report, message: ' ' })),
    await failure(run(bride, { ...report, message: 'a'.repeat(2001) })),
    await failure(run(bride, { ...report, category: 'praise' })),
  ]).toEqual([
    ...Array(2).fill('404 unknown-design'),
    '404 not-found',
    ...Array(3).fill('400 invalid-request'),
  ]);
  for (let count = 0; count < MAX_TICKETS_A_DAY; count++) await run(bride, report);
  expect(await failure(run(bride, report))).toBe('409 limit-reached');
  expect(await rowsOf(server, 'supportTicket')).toHaveLength(MAX_TICKETS_A_DAY);
});

test('a quote request needs a paid plan', async () => {
  const { server, bride, about } = await withOneDesign();
  expect(await failure(run(bride, { type: 'request-quote', ...about }))).toBe('403 plan-required');
  await putOnPlan(server, bride, 'premium_19_90');
  await run(bride, { type: 'request-quote', ...about });
  expect(await rowsOf(server, 'supportTicket')).toMatchObject([{ category: 'quote-request' }]);
});

test('the operator is given the gown and picture of a ticket, even once the design is deleted', async () => {
  const server = await startTestServer();
  const bride = await server.signUp();
  await putOnPlan(server, bride, 'basic_9_90');
  const { document, linked } = await addDesign(bride);
  const about = { designId: linked.designId, versionId: linked.versionId, message: 'For June' };
  await run(bride, { type: 'request-quote', ...about });
  await run(bride, {
    type: 'report-issue',
    ...about,
    category: 'wrong-colors',
    view: 'front',
    picture: linked.front,
  });
  await bride.push('designs', { base: document.revisions[0], document: tombstone(document) });
  const tickets = await inDatabase(server, listOpenTickets);
  expect(tickets).toHaveLength(2);
  for (const { gown, view, pictureFile } of tickets) {
    expect(gown).toEqual(linked.gown);
    expect(pictureFile).toBe(view && `pictures/${bride.id}/${linked.front}.png`);
  }
});

test('a share is recorded once, and only of her own design', async () => {
  const { server, bride, about } = await withOneDesign();
  const share = { type: 'record-share', designId: about.designId, platform: 'custom' };
  await Promise.all([run(bride, share, 'once'), run(bride, share, 'once')]);
  expect(await failure(run(await server.signUp(), share))).toBe('404 unknown-design');
  expect(await rowsOf(server, 'designShare')).toMatchObject([
    { accountId: bride.id, platform: 'custom', format: 'square', watermarkStyle: 'subtle' },
  ]);
});

test('a faulty command is turned away on the device, where it could never be sent', async () => {
  const { bride, report } = await withOneDesign();
  const phone = await openDevice(bride);
  await expect(phone.store.send({ ...report, message: '' })).rejects.toMatchObject({
    code: 'document-invalid',
  });
});

test('events wait unseen, the oldest giving way, then go in batches and are stored once', async () => {
  const server = await startTestServer();
  const phone = await openDevice(await server.signUp(), { online: false });
  const { device, accountId } = phone.workspace;
  const [oldest, ...others] = events(MAX_QUEUED_EVENTS);
  await device.outbox.bulkAdd(
    [oldest, ...others].map((event) => ({
      key: event.id,
      accountId,
      command: { type: 'track-event', event },
      refusal: null,
    })),
  );
  await phone.workspace.track(anEvent());
  expect([(await phone.backlog()).waiting, await phone.workspace.isSynced()]).toEqual([0, true]);

  let batches = 0;
  phone.network = async ({ path }, send) => {
    const response = await send();
    if (path.endsWith('/events') && ++batches === 1) throw new TypeError('The answer was lost');
    return response;
  };
  phone.setOnline(true);
  await expect.poll(() => queuedEvents(device), SOON).toEqual([]);
  const stored = (await rowsOf(server, 'journeyEvent')).map(({ id }) => id);
  expect([stored.length, stored.includes(oldest.id), batches]).toEqual([MAX_QUEUED_EVENTS, false, 11]);
});

test("a visitor's events go with her into her account", async () => {
  const server = await startTestServer();
  const phone = await openDevice(await server.signUp());
  const [visitor, event] = [await openVisitorWorkspace(), anEvent()];
  await visitor.track(event);
  await visitor.close();
  await moveVisitorWork(phone.workspace);
  await expect
    .poll(() => rowsOf(server, 'journeyEvent'), SOON)
    .toMatchObject([{ id: event.id, accountId: phone.workspace.accountId }]);
});

test('events are limited in size and number, and need her session', async () => {
  const server = await startTestServer();
  const bride = await server.signUp();
  const post = (batch, as = bride) => as.request(`${bride.root}/events`, { json: { events: batch } });
  expect([
    await failure(post(events(1), server)),
    await failure(post(events(51))),
    await failure(post([anEvent({ method: 'a'.repeat(201) })])),
    await failure(post([anEvent({ method: { nested: true } })])),
    await failure(post([{ ...anEvent(), name: 'unheard_of' }])),
  ]).toEqual(['401 not-signed-in', ...Array(4).fill('400 invalid-request')]);
  for (let sent = 0; sent < MAX_EVENTS_A_DAY; sent += 50) await post(events(50));
  expect(await (await post(events(1))).json()).toEqual({ stored: 0 });
});

import { firstValueFrom } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { monthOf } from '../../src/domain/documents/usage.ts';
import { sampleDesign } from '../support/samples.ts';
import { openDevice, SOON } from '../support/test-device.ts';
import { failure, startTestServer } from '../support/test-server.ts';

const RENDER = { type: 'record-usage', use: 'render' };

const run = (account, key, json, root = account.root) =>
  account.request(`${root}/commands/${key}`, { method: 'PUT', json });
const usageOf = async (account) => (await account.pull('records')).documents.map(({ data }) => data);
const usageOn = (device) => firstValueFrom(device.store.usage.watch());

test('a command runs once however often it comes: at the same moment, or after a restart', async () => {
  const server = await startTestServer();
  const bride = await server.signUp();
  const answers = await Promise.all([1, 2, 3].map(() => run(bride, 'a', RENDER)));
  await server.restart();
  answers.push(await run(bride, 'a', { use: 'render', type: 'record-usage' }), await run(bride, 'b', RENDER));

  const month = monthOf(Date.now());
  for (const answer of answers) expect(await answer.json()).toEqual({ result: { month } });
  expect(await usageOf(bride)).toEqual([
    {
      month,
      counts: { render: 2, 'change-request': 0, 'hi-res-export': 0, video: 0 },
      latestKeys: ['b', 'a'],
    },
  ]);
});

test('a use counts in the month it arrives, and a repeat in the next month counts nothing', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2031, 0, 31, 23, 59) });
  onTestFinished(() => vi.useRealTimers());
  const bride = await (await startTestServer()).signUp();
  await run(bride, 'a', RENDER);
  vi.setSystemTime(Date.UTC(2031, 1, 1, 0, 1));
  await run(bride, 'a', RENDER);
  await run(bride, 'b', RENDER);

  expect(await usageOf(bride)).toMatchObject([
    { month: '2031-01', counts: { render: 1 } },
    { month: '2031-02', counts: { render: 1 } },
  ]);
});

test("a key is her own, and a command that is faulty or another account's changes nothing", async () => {
  const server = await startTestServer();
  const [bride, other] = [await server.signUp(), await server.signUp()];
  await run(bride, 'a', RENDER);
  await run(other, 'a', { ...RENDER, use: 'change-request' });

  expect([
    await failure(run(bride, 'a', { ...RENDER, use: 'change-request' })),
    await failure(run(bride, 'b', { type: 'grant-plan' })),
    await failure(run(bride, 'c', { ...RENDER, count: -1 })),
    await failure(run(bride, 'not a key', RENDER)),
    await failure(run(other, 'd', RENDER, bride.root)),
    await failure(run(server, 'e', RENDER, bride.root)),
  ]).toEqual([
    '409 key-reused',
    '400 invalid-request',
    '400 invalid-request',
    '400 invalid-request',
    '403 wrong-account',
    '401 not-signed-in',
  ]);
  expect(await usageOf(bride)).toMatchObject([{ counts: { render: 1, 'change-request': 0 } }]);
  expect(await usageOf(other)).toMatchObject([{ counts: { render: 0, 'change-request': 1 } }]);
});

test('a design counts as one render on every device, and editing or deleting it changes nothing', async () => {
  const bride = await (await startTestServer()).signUp();
  const [phone, laptop] = [await openDevice(bride, { online: false }), await openDevice(bride)];
  const { id } = await phone.store.designs.create(sampleDesign());
  await phone.store.usage.record('render', id);
  await phone.store.designs.update(id, { favourite: true });
  await phone.store.designs.remove(id);
  expect(await usageOn(phone)).toMatchObject({ counts: { render: 0 }, queued: { render: 1 } });

  phone.setOnline(true);
  for (const device of [phone, laptop]) {
    await expect
      .poll(() => usageOn(device), SOON)
      .toMatchObject({ counts: { render: 1 }, queued: { render: 0 } });
  }
});

test('a refused command blocks nothing, and can be retried or discarded', async () => {
  const bride = await (await startTestServer()).signUp();
  const phone = await openDevice(bride);
  const refusal = { error: { code: 'invalid-request', message: 'Unknown command' } };
  phone.network = ({ path }, send) =>
    path.includes('-refused') ? Response.json(refusal, { status: 400 }) : send();
  await phone.store.usage.record('render', 'refused');
  await phone.store.usage.record('hi-res-export', 'refused');
  await phone.store.usage.record('change-request');
  await expect.poll(() => phone.backlog(), SOON).toMatchObject({ waiting: 2, refused: 2 });

  phone.network = (_request, send) => send();
  const [first, second] = (await phone.backlog()).items;
  expect(first).toMatchObject({ kind: 'record-usage', refusal: 'Unknown command' });
  await phone.workspace.discard(second);
  await phone.workspace.retry(first);
  await phone.settled();
  expect(await usageOf(bride)).toMatchObject([
    { counts: { render: 1, 'change-request': 1, 'hi-res-export': 0 } },
  ]);
});

import { expect, test } from 'vitest';
import { failure, startTestServer } from '../support/test-server.ts';

const send = (bride, key, type, use = 'render') =>
  bride.request(`${bride.root}/commands/${key}`, { method: 'PUT', json: { type, use } });

async function counts(bride) {
  const { documents } = await bride.pull('records');
  return documents.find(({ kind }) => kind === 'usage').data.counts;
}

test('of 50 reservations at once for the last unit one succeeds, and its replay is counted once', async () => {
  const bride = await (await startTestServer()).signUp();
  for (const key of ['a', 'b', 'c', 'd']) await send(bride, key, 'record-usage');

  const answers = await Promise.all(
    Array.from({ length: 50 }, (_, index) => send(bride, `last-${index}`, 'reserve-usage')),
  );
  const statuses = answers.map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, ...Array(49).fill(409)]);

  expect((await send(bride, `last-${statuses.indexOf(200)}`, 'reserve-usage')).status).toBe(200);
  expect((await counts(bride)).render).toBe(5);
});

test('each counter has its own limit, and work already done is counted past it', async () => {
  const bride = await (await startTestServer()).signUp();
  expect(await failure(send(bride, 'a', 'reserve-usage', 'video'))).toBe('409 limit-reached');
  expect((await send(bride, 'b', 'reserve-usage', 'change-request')).status).toBe(200);
  expect((await send(bride, 'c', 'record-usage', 'video')).status).toBe(200);
  expect(await counts(bride)).toEqual({ render: 0, 'change-request': 1, 'hi-res-export': 0, video: 1 });
});

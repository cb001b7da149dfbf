import { firstValueFrom } from 'rxjs';
import { expect, test } from 'vitest';
import { notify } from '../../server/modules/notices/notify.ts';
import { inDatabase, rowsOf, run } from '../support/sharing.ts';
import { openDevice, SOON } from '../support/test-device.ts';
import { failure, startTestServer } from '../support/test-server.ts';

const TRIAL = {
  kind: 'trial',
  title: 'Your trial ends soon',
  body: 'On Friday.',
  path: '/dashboard/billing',
};

const noticesOn = (device) => firstValueFrom(device.store.notices.watchList());

test('she is told once under a key, and what she reads offline is read on her other device', async () => {
  const server = await startTestServer();
  const [bride, other] = [await server.signUp(), await server.signUp()];
  const tell = () =>
    inDatabase(server, (database) =>
      database
        .transaction()
        .execute((transaction) => notify(transaction, bride.id, { ...TRIAL, key: 'trial:1' })),
    );
  await tell();
  await tell();
  const [phone, laptop] = [await openDevice(bride), await openDevice(bride)];
  await expect.poll(() => noticesOn(phone), SOON).toMatchObject([{ ...TRIAL, isRead: false }]);
  const [{ id }] = await noticesOn(phone);

  const byAnother = await run(other, { type: 'read-notices', noticeIds: [id] });
  expect(await byAnother.json()).toEqual({ result: { marked: 0 } });
  expect(await failure(run(bride, { type: 'read-notices', noticeIds: ['usage'] }))).toBe(
    '400 invalid-request',
  );

  phone.setOnline(false);
  await phone.store.notices.markRead([id]);
  await phone.reload();
  expect(await noticesOn(phone)).toMatchObject([{ isRead: true }]);
  phone.setOnline(true);
  await expect.poll(() => noticesOn(laptop), SOON).toMatchObject([{ isRead: true }]);

  await tell();
  expect(await rowsOf(server, 'mail')).toMatchObject([
    { recipient: bride.email, accountId: bride.id, kind: 'trial' },
  ]);
});

import { expect, test } from 'vitest';
import { createPace } from '../../server/modules/messages/traffic.ts';
import { MAX_REPLY_BYTES } from '../../src/domain/api/admin-threads.ts';
import { ok } from '../support/orders.ts';
import { putOnPlan, rowsOf } from '../support/sharing.ts';
import { auditLog } from '../support/staff.ts';
import { failure } from '../support/test-server.ts';
import { openDesk, openThread, recordsOf, write } from '../support/threads.ts';

const idsOf = ({ rows }) => rows.map(({ id }) => id);

test('the queue goes by her present plan and then by wait, and can be paged and searched', async () => {
  const { server, bride, desk } = await openDesk();
  const other = await server.signUp();
  await putOnPlan(server, other, 'basic_9_90');
  const first = await openThread(bride, 'Is it 100% silk?');
  const second = await openThread(bride);
  const pro = await openThread(other);
  await ok(write(bride, first, 'Anyone there?'));
  expect(idsOf(await desk.read('?view=waiting'))).toEqual([pro, first, second]);
  expect(idsOf(await desk.read())).toEqual([first, pro, second]);

  await putOnPlan(server, bride, 'premium_19_90');
  const page = await desk.read('?view=waiting&limit=2');
  const last = await desk.read(`?view=waiting&limit=2&after=${page.next}`);
  expect([idsOf(page), idsOf(last), last.next]).toEqual([[first, second], [pro], null]);
  expect(await desk.read(`?view=waiting&limit=2&before=${last.previous}`)).toEqual(page);

  expect(idsOf(await desk.read('?q=SILK+100%25'))).toEqual([first]);
  expect(idsOf(await desk.read(`?q=${other.email}`))).toEqual([pro]);
  await ok(desk.post(first, 'read', { seen: 1 }));
  await ok(desk.post(pro, 'read', { seen: 9 }));
  await ok(desk.reply(pro, 'No'));
  expect(await desk.read('/counts')).toEqual({ waiting: 2, unread: 2 });
  expect(idsOf(await desk.read('?view=answered'))).toEqual([pro]);
  expect(idsOf(await desk.read('?view=unread'))).toEqual([first, second]);
});

test('a thread is answered once, closed, and reopened by either side, and keeps its first times', async () => {
  const { server, bride, desk } = await openDesk();
  const id = await openThread(bride);
  const state = async () => (await desk.read(`/${id}`)).thread;
  const { firstWaitedAt, waitingSince } = await state();
  expect(waitingSince).toBe(firstWaitedAt);
  expect(await failure(desk.post(id, 'status', { status: 'closed', seen: 0 }))).toBe('409 wrong-state');
  await ok(desk.post(id, 'status', { status: 'closed', seen: 1 }));
  expect(idsOf(await desk.read('?view=closed'))).toEqual([id]);
  await ok(desk.post(id, 'status', { status: 'open', seen: 1 }));
  expect(await state()).toMatchObject({ status: 'open', waitingSince });

  const same = { id: 'message-same' };
  await Promise.all([ok(desk.reply(id, 'No', same)), ok(desk.reply(id, 'No', same))]);
  expect(await failure(desk.reply(id, 'Yes', same))).toBe('409 key-reused');
  const answered = await state();
  expect(answered).toMatchObject({ fromStaff: 1, waitingSince: null, firstAnsweredAt: answered.movedAt });

  await ok(desk.post(id, 'status', { status: 'closed', seen: 1 }));
  expect(await recordsOf(bride, 'thread')).toMatchObject([{ status: 'closed' }]);
  await putOnPlan(server, bride, 'basic_9_90');
  await ok(write(bride, id, 'One more thing'));
  const reopened = await state();
  expect(reopened).toMatchObject({ status: 'open', waitingSince: reopened.movedAt });
  await ok(desk.reply(id, 'Yes'));
  expect(await state()).toMatchObject({ firstWaitedAt, firstAnsweredAt: answered.firstAnsweredAt });
  expect(await rowsOf(server, 'thread')).toMatchObject([{ firstWaitedOnPlan: 'free' }]);
  expect((await auditLog(server)).map(({ action }) => action)).toEqual([
    'close-thread',
    'reopen-thread',
    'send-message',
    'close-thread',
    'send-message',
  ]);
  expect(await failure(desk.reply(id, '', { pictures: ['A'.repeat(MAX_REPLY_BYTES)] }))).toBe(
    '413 too-large',
  );
});

test('a caller who goes too fast waits, and holds up nobody else', () => {
  const pace = createPace(1);
  pace('one');
  expect(() => pace('one')).toThrow('Please wait a minute');
  expect(() => pace('other')).not.toThrow();
});

import { expect, test, vi } from 'vitest';
import { SAMPLE_COMMANDS } from '../../server/cli/sample.ts';
import { calendarOf } from '../../server/modules/staff/analytics/calendar.ts';
import { DAY_MS, timestamp } from '../../server/platform/database/time.ts';
import { createDocument, revisionOf, tombstone } from '../../src/domain/documents/synced-document.ts';
import { newId } from '../../src/domain/id.ts';
import { ok, openAtelier } from '../support/orders.ts';
import { sampleDesign } from '../support/samples.ts';
import { inDatabase, rowsOf } from '../support/sharing.ts';
import { signUpAdmin } from '../support/staff.ts';
import { startTestServer } from '../support/test-server.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);

test('a period ends with the day, week or month under way', () => {
  const ends = (period) => {
    const { starts } = calendarOf(period, new Date('2028-03-05T23:59:59Z'));
    return [starts[0], starts.at(-1)];
  };
  expect(ends('week')).toEqual(['2028-02-28', '2028-03-05']);
  expect(ends('quarter')).toEqual(['2027-12-06', '2028-02-28']);
  expect(ends('year')).toEqual(['2027-04-01', '2028-03-01']);
});

test('the charts follow designs and orders, keep currencies apart, and take a refund off on its own day', async () => {
  const { server, staff, place } = await openAtelier();
  const browser = await server.signUp();
  const document = { ...createDocument('design', null, sampleDesign()), createdAt: Date.now() + 9 * DAY_MS };
  await browser.push('designs', { base: null, document });
  const [dollars, yen] = [await place(), await place({ wishes: { currency: 'JPY' } })];
  for (const order of [dollars, yen]) await order.pay('deposit');
  const { id, amount } = (await dollars.read()).payments[0];
  await ok(staff.post(`/payments/${id}/refund`, { id: newId(), amount: 1000, reason: 'Why' }));
  const paidAt = timestamp(Date.now() - 10 * DAY_MS);
  await inDatabase(server, (database) =>
    database.updateTable('payment').set({ paidAt }).where('currency', '=', 'USD').execute(),
  );
  const totals = ({ revenue }) =>
    revenue.map(({ currency, received, refunded }) => [currency, sum(received), sum(refunded)]);

  const month = await staff.read('/analytics');
  expect([sum(month.signUps), sum(month.designs), month.untallied]).toEqual([2, 2, 0]);
  expect(month.funnel).toEqual({ joined: 2, designed: 2, quoted: 1, ordered: 1, paid: 1 });
  expect(month.options.category).toMatchObject([{ count: 2 }]);
  expect(totals(month)).toEqual([
    ['JPY', amount, 0],
    ['USD', amount, 1000],
  ]);

  await browser.push('designs', { base: revisionOf(document), document: tombstone(document) });
  const week = await staff.read('/analytics?period=week');
  expect([sum(week.designs), week.options.category[0].count]).toEqual([2, 1]);
  expect(totals(week)).toEqual([
    ['JPY', amount, 0],
    ['USD', 0, 1000],
  ]);
});

test('the sample fills the screens, is marked as such, and goes only into an empty install', async () => {
  const server = await startTestServer();
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  const fill = () => SAMPLE_COMMANDS[0].run(server.settings, []);
  await server.restart(fill);
  log.mockRestore();
  await expect(fill()).rejects.toThrow('has the sample already');
  const users = await rowsOf(server, 'user');
  expect(users.filter(({ name, email }) => !/^Sample .*@sample\.invalid$/.test(name + email))).toEqual([]);

  const admin = await signUpAdmin(server);
  await expect(fill()).rejects.toThrow('has real accounts');
  const read = (path) => ok(admin.request(`/api/admin/${path}`));
  for (const list of ['quotes', 'orders', 'payments', 'threads', 'inquiries', 'waitlist', 'audit'])
    expect((await read(list)).rows, list).not.toEqual([]);
  for (const [list, rows] of Object.entries({ users: users.length + 1, orders: 12, waitlist: 30 })) {
    const csv = await (await admin.request(`/api/admin/exports/${list}`)).text();
    expect(csv.split('\r\n'), list).toHaveLength(rows + 2);
  }
  expect((await read('analytics?period=year')).funnel).toMatchObject({ quoted: 16, ordered: 12, paid: 11 });
});

import { expect, test } from 'vitest';
import { STARTING_BOOK } from '../../src/domain/pricing/starting-book.ts';
import { auditLog, signUpAdmin } from '../support/staff.ts';
import { startTestServer } from '../support/test-server.ts';

const save = (account, revision, figures) =>
  account.request('/api/admin/price-book', { json: { revision, book: { ...STARTING_BOOK, ...figures } } });
const inForce = async (server) => (await server.request('/api/v1/price-book')).json();

test('of two saves from one revision one wins and is audited, and a repeat or a faulty book changes nothing', async () => {
  const server = await startTestServer();
  const admin = await signUpAdmin(server);
  expect(await inForce(server)).toEqual({ revision: 0, book: STARTING_BOOK });

  const rates = [3000, 4000];
  const statuses = await Promise.all(
    rates.map(async (hourlyCents) => (await save(admin, 0, { hourlyCents })).status),
  );
  expect(statuses.toSorted()).toEqual([204, 409]);
  const hourlyCents = rates[statuses.indexOf(204)];
  expect((await save(admin, 0, { hourlyCents })).status).toBe(204);

  const { satin: _, ...fabrics } = STARTING_BOOK.fabrics;
  for (const [figures, named] of [
    [{ fabrics }, 'fabrics.satin'],
    [{ hoursPerWeek: 0 }, 'hoursPerWeek'],
  ]) {
    const { error } = await (await save(admin, 1, figures)).json();
    expect(error).toEqual({ code: 'invalid-request', message: expect.stringContaining(named) });
  }

  expect(await inForce(server)).toEqual({ revision: 1, book: { ...STARTING_BOOK, hourlyCents } });
  expect((await (await admin.request('/api/admin/price-book')).json()).saved.by).toBe(admin.email);
  expect(await auditLog(server)).toMatchObject([
    {
      actorId: admin.id,
      action: 'save-price-book',
      detail: { revision: 1, changes: [{ path: 'hourlyCents', from: 2200, to: hourlyCents }] },
    },
  ]);
});

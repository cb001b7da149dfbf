import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../server/platform/database/migrate.ts';
import { openDatabase } from '../../server/platform/database/open-database.ts';
import { scratchFolder } from '../support/test-server.ts';

test("an operator's command can't spoil a transaction that has only read so far", async () => {
  const folder = await scratchFolder();
  const database = openDatabase(folder);
  await migrate(database);
  const operator = new Sqlite(join(folder, 'toile.sqlite'), { timeout: 0 });
  onTestFinished(() => Promise.all([operator.close(), database.destroy()]));
  const write = () => operator.exec('create table note (words text)');

  await database.transaction().execute(async (transaction) => {
    await transaction.selectFrom('user').selectAll().execute();
    expect(write).toThrow('database is locked');
    await transaction.deleteFrom('user').execute();
  });
  expect(write).not.toThrow();
});

test("a write waits for an operator's command without holding up the thread", async () => {
  const folder = await scratchFolder();
  const database = openDatabase(folder);
  await migrate(database);
  const operator = new Sqlite(join(folder, 'toile.sqlite'));
  onTestFinished(() => Promise.all([operator.close(), database.destroy()]));

  operator.exec("begin immediate; insert into counter values ('places', 1)");
  setTimeout(() => operator.exec('commit'), 50);
  await database
    .transaction()
    .execute((transaction) => transaction.updateTable('counter').set({ latest: 2 }).execute());
  expect(operator.prepare("select latest from counter where name = 'places'").get()).toEqual({ latest: 2 });
});

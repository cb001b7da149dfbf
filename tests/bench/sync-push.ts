import { once } from 'node:events';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import Sqlite from 'better-sqlite3';
import { Hono } from 'hono';
import { batchOfDesigns, compare, pusherTo, startAccount } from './sync-parts.ts';

/** One edit, the most a device sends at once, and the most the server takes. */
const BATCH_SIZES = [1, 15, 100];
const ROUNDS = 150;

/** No sign-in, validation or conflicts, and no index but the key. As durable as the real one. */
async function startBareRoute(path: string) {
  const database = new Sqlite(path);
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.exec('create table document (id text primary key, body text not null)');
  const insert = database.prepare('insert or replace into document values (?, ?)');
  const write = database.transaction((changes) => {
    for (const { document } of changes) insert.run(document.id, JSON.stringify(document));
  });
  const app = new Hono().post('/', async (c) => {
    write((await c.req.json()).changes);
    return c.json({ conflicts: [], refused: [] });
  });
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  return {
    push: pusherTo(`http://127.0.0.1:${server.address().port}/`),
    stop(): void {
      server.close();
      database.close();
    },
  };
}

/** For each size of batch, the real route's rate as a share of the bare one's. */
export async function benchPush(folder: string) {
  const sides = [
    await startAccount(join(folder, 'push'), folder),
    await startBareRoute(join(folder, 'bare')),
  ];
  try {
    const results = [];
    for (const size of BATCH_SIZES) {
      const batches: string[] = [];
      const { ms, ratio } = await compare(ROUNDS, async (side, round) => {
        batches[round] ??= batchOfDesigns(size);
        const started = performance.now();
        await sides[side].push(batches[round]);
        return performance.now() - started;
      });
      results.push({ batch: size, ms: ms[0], bareMs: ms[1], rateToBare: ratio });
    }
    return results;
  } finally {
    for (const side of sides) await side.stop();
  }
}

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { withDatabase } from '../../server/cli/command.ts';
import { startServer } from '../../server/main.ts';
import { setRole } from '../../server/modules/staff/roles.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { newId } from '../../src/domain/id.ts';
import { startSmtp } from '../doubles/smtp.ts';
import { addAccounts } from './admin-data.ts';
import { startAccount } from './sync-parts.ts';

const ACCOUNTS = 100_000;
const RESETS = 9;
const NOTICE_SAMPLE_MS = 10_000;

/** A server with many accounts, and an admin's way to ask it. */
async function openOffice(settings, token: string) {
  const server = await startServer(settings);
  async function ask(path: string, json?: object) {
    const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
    const response = await fetch(`${server.url}/api${path}`, {
      headers,
      method: json ? 'POST' : 'GET',
      body: JSON.stringify(json),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.status === 204 ? undefined : response.json();
  }
  const send = (id: string) =>
    ask('/admin/campaigns', { id, segment: 'everyone', subject: id, body: 'Dear {name}' });
  return { ask, send, stop: server.stop };
}

/** From asking to its arrival at the mail server. */
async function medianResetMs({ ask }, smtp, firstAccount: number): Promise<number> {
  const times = [];
  for (let round = 0; round < RESETS; round += 1) {
    // So that the requests fall evenly within the sender's rest.
    await sleep(45 * round);
    const email = `bride${firstAccount + round}@example.com`;
    const start = performance.now();
    await ask('/auth/request-password-reset', { email });
    await smtp.next(email, /Reset/);
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[RESETS >> 1]);
}

/** What a campaign's counts came to while `work` ran, and the longest that it held up any request. */
async function during(office, id: string, work) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await office.send(id);
  const start = performance.now();
  const result = await work();
  const { expected, notices, delivery } = await office.ask(`/admin/campaigns/${id}`);
  const perSecond = Math.round((notices + (delivery.sent ?? 0)) / ((performance.now() - start) / 1000));
  delay.disable();
  await office.ask(`/admin/campaigns/${id}/stop`, {});
  return { ...result, recipients: expected, perSecond, longestWaitMs: Math.round(delay.max / 1e6) };
}

export async function benchCampaign(): Promise<object> {
  const folder = await mkdtemp(join(tmpdir(), 'toile-bench-'));
  const smtp = await startSmtp();
  const base = {
    DATA_DIR: join(folder, 'data'),
    APP_DIR: folder,
    PORT: '0',
    LOG_LEVEL: 'error',
    AUTH_ATTEMPTS_PER_MINUTE: '1000',
  };
  let office: Awaited<ReturnType<typeof openOffice>> | undefined;
  try {
    const { id, token, stop } = await startAccount(base.DATA_DIR, folder);
    await stop();
    await withDatabase(readSettings(base), async (database) => {
      await setRole(database, { actorId: null, accountId: id, role: 'admin' });
      await addAccounts(database, ACCOUNTS);
      const deliverable = (column: string) =>
        sql`replace(${sql.ref(column)}, 'sample.invalid', 'example.com')`;
      await database
        .updateTable('user')
        .set({ email: deliverable('email'), indexedAs: deliverable('indexedAs') })
        .execute();
    });

    office = await openOffice(readSettings({ ...base, SMTP_URL: smtp.url }), token);
    const idleResetMs = await medianResetMs(office, smtp, 0);
    const byMail = await during(office, newId(), async () => ({
      resetMs: await medianResetMs(office, smtp, RESETS),
    }));
    await office.stop();
    office = await openOffice(readSettings(base), token);
    const byNotice = await during(office, newId(), () => sleep(NOTICE_SAMPLE_MS));
    return { resetRatio: Number((byMail.resetMs / idleResetMs).toFixed(2)), idleResetMs, byMail, byNotice };
  } finally {
    await office?.stop();
    await smtp.stop();
    await rm(folder, { recursive: true, force: true });
  }
}

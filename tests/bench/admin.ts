import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { parseArgs } from 'node:util';
import { withDatabase } from '../../server/cli/command.ts';
import { setRole } from '../../server/modules/staff/roles.ts';
import { DAY_MS } from '../../server/platform/database/time.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { addAccounts, RARE_NAME } from './admin-data.ts';
import { compare, startAccount } from './sync-parts.ts';

const ROUNDS = 50;
const FILTERS = {
  users: 'role=boutique',
  payments: 'status=paid',
  audit: 'kind=changes',
  inquiries: 'status=new',
  waitlist: 'status=waiting',
};

/** Each query, and how many rows it must give. */
function casesOf(filter: string): Record<string, [string, number]> {
  const rare = `q=${encodeURIComponent(`sample ${RARE_NAME.toLowerCase()}`)}`;
  return {
    firstPage: ['', 25],
    latePage: [`after=${Date.now() - 330 * DAY_MS}_0`, 25],
    filter: [filter, 25],
    rareSearch: [rare, 5],
    filteredSearch: [
      `${rare}&${filter.replace('boutique', 'customer')}`,
      filter.includes('boutique') ? 4 : 5,
    ],
    commonSearch: ['q=bride', 25],
    emptySearch: ['q=nobody', 0],
  };
}

async function openShop(folder: string, size: number) {
  const settings = readSettings({ DATA_DIR: join(folder, `data-${size}`) });
  await withDatabase(settings, (database) => addAccounts(database, size));
  const { id, url, token, stop } = await startAccount(settings.DATA_DIR, folder);
  await withDatabase(settings, (database) =>
    setRole(database, { actorId: null, accountId: id, role: 'admin' }),
  );
  async function get(path: string): Promise<string> {
    const response = await fetch(`${url}/api/admin/${path}`, {
      headers: { Authorization: `Bearer ${token}` },
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.text();
  }
  return { get, stop };
}

/** How long a long request takes, and the longest that it kept another waiting. */
async function timeLongRequest(shop, path: string) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  delay.enable();
  await shop.get(path);
  delay.disable();
  const { user, system } = process.cpuUsage(cpu);
  return {
    ms: Math.round(performance.now() - start),
    cpuMs: Math.round((user + system) / 1000),
    longestWaitMs: Math.round(delay.max / 1e6),
  };
}

/** The staff lists over HTTP at `--accounts`, against a tenth as many. */
export async function benchAdmin(args: string[]): Promise<object> {
  const { values } = parseArgs({ args, options: { accounts: { type: 'string', default: '100000' } } });
  const most = Number(values.accounts);
  if (!(most >= 20_000 && most % 1000 === 0))
    throw new Error('--accounts takes a whole number of thousands, from 20000.');
  const accounts = [most / 10, most];
  const folder = await mkdtemp(join(tmpdir(), 'toile-bench-'));
  const shops = [];
  try {
    for (const size of accounts) shops.push(await openShop(folder, size));
    const lists = {};
    for (const [list, filter] of Object.entries(FILTERS)) {
      for (const [name, [query, expected]] of Object.entries(casesOf(filter))) {
        lists[`${list} ${name}`] = await compare(ROUNDS, async (side) => {
          const start = performance.now();
          const body = await shops[side].get(`${list}?${query}`);
          const ms = performance.now() - start;
          const { length } = JSON.parse(body).rows;
          if (length !== expected) throw new Error(`${list}?${query} gave ${length} rows, not ${expected}.`);
          return ms;
        });
      }
    }
    return {
      worstGrowth: Math.max(...Object.values(lists).map(({ ratio }) => ratio)),
      accounts,
      lists,
      analyticsMonth: await timeLongRequest(shops[1], 'analytics?period=month'),
      analyticsYear: await timeLongRequest(shops[1], 'analytics?period=year'),
      userExport: await timeLongRequest(shops[1], 'exports/users'),
    };
  } finally {
    for (const shop of shops) await shop.stop();
    await rm(folder, { recursive: true, force: true });
  }
}

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { build } from 'vite';
import { launchChromium } from '../../scripts/lib/chromium.ts';
import { MAX_BATCH } from '../../src/domain/api/sync.ts';
import type { BenchDevice } from './sync-page/device.ts';
import { batchOfDesigns, compare, startAccount } from './sync-parts.ts';
import { benchPush } from './sync-push.ts';

declare const device: BenchDevice;

const SIZES = [200, 2000];
const ROUNDS = 30;

type Account = Awaited<ReturnType<typeof startAccount>>;

/** A browser that has pulled an account of so many designs. */
async function openDevice(browser: Browser, account: Account, size: number) {
  for (let made = 0; made < size; made += MAX_BATCH) await account.push(batchOfDesigns(MAX_BATCH));
  const page = await browser.newPage();
  await page.goto(account.url);
  const held = await page.evaluate(([id, token]) => device.catchUp(id, token), [account.id, account.token]);
  if (held !== size) throw new Error(`The device holds ${held} of ${size} designs.`);
  return page;
}

/** What a pull of one change and opening the list cost in the larger account, against the smaller. */
async function benchGrowth(folder: string) {
  const appDir = join(folder, 'app');
  const root = join(import.meta.dirname, 'sync-page');
  await build({ configFile: false, root, logLevel: 'error', build: { outDir: appDir, emptyOutDir: true } });
  const browser = await launchChromium();
  const accounts: Account[] = [];
  try {
    for (const size of SIZES) accounts.push(await startAccount(join(folder, `data-${size}`), appDir));
    const pages = await Promise.all(SIZES.map((size, side) => openDevice(browser, accounts[side], size)));

    const pull = await compare(ROUNDS, async (side, round) => {
      const prompt = `round ${round}`;
      const timing = pages[side].evaluate((words) => device.timePull(words), prompt);
      // Lets the last round's writes finish, and this round's list start listening.
      await sleep(100);
      await accounts[side].push(batchOfDesigns(1, prompt));
      return timing;
    });
    const list = await compare(ROUNDS, (side) => pages[side].evaluate(() => device.timeOpening()));
    return { designs: SIZES, pull, list };
  } finally {
    await browser.close();
    for (const account of accounts) await account.stop();
  }
}

export async function benchSync(): Promise<object> {
  const folder = await mkdtemp(join(tmpdir(), 'toile-bench-'));
  try {
    const push = await benchPush(folder);
    const { designs, pull, list } = await benchGrowth(folder);
    return {
      pushToBare: Math.min(...push.map(({ rateToBare }) => rateToBare)),
      pullGrowth: pull.ratio,
      listGrowth: list.ratio,
      push,
      designs,
      pullMs: pull.ms,
      listMs: list.ms,
    };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

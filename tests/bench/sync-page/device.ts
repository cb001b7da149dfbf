import '../../../src/configure-zod.ts';
import { filter, firstValueFrom } from 'rxjs';
import { AccountApi } from '../../../src/local/api/account-api.ts';
import { Workspace } from '../../../src/local/store/workspace.ts';

const SCREENFUL = 24;

let workspace: Workspace;
let open: () => Promise<Workspace>;
let lastPullStarted = 0;

/** The page's real store and sync, with no screens. */
const device = {
  async catchUp(accountId: string, token: string): Promise<number> {
    const api = new AccountApi((path, init) => {
      if (path.includes('/sync/designs?')) lastPullStarted = performance.now();
      return fetch(path, { ...init, headers: { ...init.headers, Authorization: `Bearer ${token}` } });
    }, accountId);
    open = () => Workspace.open('bench', { accountId, api });
    workspace = await open();
    workspace.sync(() => undefined);
    await firstValueFrom(workspace.watchBacklog().pipe(filter(({ caughtUp }) => caughtUp)));
    return workspace.documents.designs.count({ selector: { listKey: { $gt: '' } } }).exec();
  },

  /** From the pull's request until the list on show holds the change. */
  async timePull(prompt: string): Promise<number> {
    const list = (await workspace.storeFor(null)).designs.watchList(SCREENFUL);
    await firstValueFrom(list.pipe(filter((designs) => designs.some((design) => design.prompt === prompt))));
    return performance.now() - lastPullStarted;
  },

  /** From closed databases to the newest designs and the sync status. */
  async timeOpening(): Promise<number> {
    await workspace.close();
    const started = performance.now();
    workspace = await open();
    const list = (await workspace.storeFor(null)).designs.watchList(SCREENFUL);
    const [designs] = await Promise.all([firstValueFrom(list), firstValueFrom(workspace.watchBacklog())]);
    if (designs.length !== SCREENFUL) throw new Error(`The list holds ${designs.length} designs.`);
    return performance.now() - started;
  },
};

export type BenchDevice = typeof device;
Object.assign(globalThis, { device });

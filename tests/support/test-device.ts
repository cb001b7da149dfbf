import './browser-globals.ts';
import { firstValueFrom } from 'rxjs';
import { expect, onTestFinished } from 'vitest';
import { newId } from '../../src/domain/id.ts';
import { AccountApi } from '../../src/local/api/account-api.ts';
import { Workspace } from '../../src/local/store/workspace.ts';

export const SOON = { timeout: 30_000, interval: 20 };

/** The page's real store and sync for one account, on a database of its own and a network the test controls. */
export async function openDevice(account, { online = true } = {}) {
  const name = `device-${newId()}`;
  const device = {
    workspace: undefined,
    store: undefined,
    online,
    signInsAsked: 0,
    /** Replace to drop, repeat or delay requests. */
    network: (_request, send) => send(),

    async open() {
      device.workspace = await Workspace.open(name, { accountId: account.id, api });
      device.store = await device.workspace.storeFor(null);
      device.sync();
    },
    async reload() {
      await device.workspace.close();
      await device.open();
    },
    sync() {
      device.workspace.sync(() => {
        device.signInsAsked += 1;
        void device.workspace.stopSync();
      });
    },
    setOnline(value) {
      device.online = value;
      device.sync();
    },
    backlog: () => firstValueFrom(device.workspace.watchBacklog()),
    async settled() {
      const hurried = async () => {
        device.sync();
        return device.backlog();
      };
      await expect.poll(hurried, SOON).toMatchObject({ waiting: 0, caughtUp: true });
    },
  };

  const api = new AccountApi(async (path, init) => {
    if (!device.online) throw new TypeError('Offline');
    const send = (headers) => account.request(path, { ...init, headers: { ...init.headers, ...headers } });
    return device.network({ path, method: init.method ?? 'GET' }, send);
  }, account.id);

  await device.open();
  onTestFinished(() => device.workspace.close());
  return device;
}

import { filter, firstValueFrom, type Observable, of, timeout } from 'rxjs';
import { type DeviceDatabase, openDeviceDatabase } from '../device/device-database.ts';
import { type Backlog, watchBacklog } from '../sync/backlog.ts';
import { type DocumentDatabase, openDocumentDatabase } from '../sync/rx-database.ts';
import { type Sync, startSync } from '../sync/start-sync.ts';
import { type LocalStore, openLocalStore } from './local-store.ts';
import { Pictures, type Remote } from './pictures.ts';

/** Everything that one account, or the visitor, has on this device. */
export class Workspace {
  readonly device: DeviceDatabase;
  readonly documents: DocumentDatabase;
  readonly pictures: Pictures;
  readonly #remote: Remote | null;
  readonly #stores = new Map<string | null, Promise<LocalStore>>();
  #sync: Sync | undefined;

  /** With no `remote`, nothing ever leaves the device. */
  static async open(name: string, remote: Remote | null): Promise<Workspace> {
    const device = await openDeviceDatabase(name);
    try {
      return new Workspace(device, await openDocumentDatabase(name), remote);
    } catch (error) {
      device.close();
      throw error;
    }
  }

  private constructor(device: DeviceDatabase, documents: DocumentDatabase, remote: Remote | null) {
    this.device = device;
    this.documents = documents;
    this.pictures = new Pictures(device, remote);
    this.#remote = remote;
  }

  storeFor(clientId: string | null): Promise<LocalStore> {
    const store = this.#stores.get(clientId) ?? openLocalStore(this, clientId);
    this.#stores.set(clientId, store);
    return store;
  }

  watchBacklog(): Observable<Backlog> {
    return watchBacklog(this.device, this.documents);
  }

  /** Whether this device has pulled the whole account at least once. */
  async hasCaughtUp(): Promise<boolean> {
    return (await this.device.milestones.get('caught-up')) !== undefined;
  }

  /** Whether the server has everything, waiting up to `patienceMs` for that to become so. */
  async isSynced(patienceMs = 0): Promise<boolean> {
    await this.flush();
    if ((await firstValueFrom(this.watchBacklog())).waiting === 0) return true;
    const emptied = this.watchBacklog().pipe(
      filter(({ waiting }) => waiting === 0),
      timeout({ first: patienceMs, with: () => of(null) }),
    );
    return (await firstValueFrom(emptied)) !== null;
  }

  /** Starts syncing, or hurries a sync that is waiting to try again. */
  sync(onNeedsSignIn: () => void): void {
    if (this.#sync) this.#sync.wake();
    else if (this.#remote) {
      this.#sync = startSync({
        api: this.#remote.api,
        device: this.device,
        documents: this.documents,
        onNeedsSignIn,
      });
    }
  }

  async stopSync(): Promise<void> {
    const sync = this.#sync;
    this.#sync = undefined;
    await sync?.stop();
  }

  /** Saves what is still being typed. */
  async flush(): Promise<void> {
    for (const store of this.#stores.values()) await (await store).draft.flush();
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#stores.values()].map(async (store) => (await store).draft.close()));
    await this.stopSync();
    await this.documents.close();
    this.device.close();
  }
}

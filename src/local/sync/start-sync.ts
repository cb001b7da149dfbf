import { liveQuery } from 'dexie';
import { addRxPlugin } from 'rxdb';
import { RxDBLeaderElectionPlugin } from 'rxdb/plugins/leader-election';
import { COLLECTIONS } from '../../domain/documents/kinds.ts';
import type { AccountApi } from '../api/account-api.ts';
import type { DeviceDatabase } from '../device/device-database.ts';
import { drainOutbox } from '../device/outbox.ts';
import { followChanges } from './change-stream.ts';
import { type Replication, replicateCollection, resendStragglers } from './replicate-collection.ts';
import { Retrier } from './retrier.ts';
import type { DocumentDatabase } from './rx-database.ts';

addRxPlugin(RxDBLeaderElectionPlugin);

export interface SyncParts {
  api: AccountApi;
  device: DeviceDatabase;
  documents: DocumentDatabase;
  onNeedsSignIn(): void;
}

export interface Sync {
  /** Tries now whatever is waiting to try again. */
  wake(): void;
  stop(): Promise<void>;
}

/** Keeps one account in step with the server. Every tab drains the outbox in turn; one tab replicates. */
export function startSync({ api, device, documents, onNeedsSignIn }: SyncParts): Sync {
  const retrier = new Retrier(onNeedsSignIn);
  const replications = new Map<string, Replication>();
  const reportUnlessStopped = (error: unknown): void => {
    if (!retrier.stopped.aborted) console.error('Sync failed', error);
  };

  async function replicate(): Promise<void> {
    await documents.waitForLeadership();
    retrier.stopped.throwIfAborted();
    for (const name of COLLECTIONS) {
      const persist = retrier.persist.bind(retrier);
      const replication = replicateCollection(name, documents[name], { api, device, persist });
      replications.set(name, replication);
      resendStragglers(replication).catch(reportUnlessStopped);
    }
    noteWhenCaughtUp().catch(reportUnlessStopped);
    await retrier.persist((progressed) =>
      followChanges(api, retrier.stopped, (collection) => {
        progressed();
        retrier.wake();
        replications.get(collection)?.reSync();
      }),
    );
  }

  async function noteWhenCaughtUp(): Promise<void> {
    await Promise.all([...replications.values()].map((replication) => replication.awaitInitialReplication()));
    if (!retrier.stopped.aborted) await device.milestones.put({ name: 'caught-up', at: Date.now() });
  }

  let draining = Promise.resolve();
  const outbox = liveQuery(() => device.outbox.filter(({ refusal }) => !refusal).count()).subscribe({
    next(waiting): void {
      if (waiting === 0) return;
      draining = draining
        .then(() => retrier.persist(() => drainOutbox(device, api)))
        .catch(reportUnlessStopped);
    },
    error: reportUnlessStopped,
  });
  replicate().catch(reportUnlessStopped);

  return {
    wake: () => retrier.wake(),
    async stop(): Promise<void> {
      outbox.unsubscribe();
      retrier.stop();
      await Promise.all([...replications.values()].map((replication) => replication.cancel()));
    },
  };
}

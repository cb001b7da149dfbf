import { liveQuery } from 'dexie';
import { COLLECTIONS } from '../../domain/documents/kinds.ts';
import type { AccountApi } from '../api/account-api.ts';
import type { DeviceDatabase } from '../device/device-database.ts';
import { withLock } from '../device/lock.ts';
import { drainOutbox } from '../device/outbox.ts';
import { followChanges } from './change-stream.ts';
import { replicateCollection, resendStragglers } from './replicate-collection.ts';
import { Retrier } from './retrier.ts';
import type { DocumentDatabase } from './rx-database.ts';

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
export function startSync(parts: SyncParts): Sync {
  const { api, device, onNeedsSignIn } = parts;
  const retrier = new Retrier(onNeedsSignIn);
  const report = (error: unknown): void => {
    if (!retrier.stopped.aborted) console.error('Sync failed', error);
  };

  const lead = (): Promise<void> => replicate(parts, retrier, report);
  const replicating = withLock(`${device.name}/replication`, lead, retrier.stopped).catch(report);

  let draining = Promise.resolve();
  const outbox = liveQuery(() => device.outbox.filter(({ refusal }) => !refusal).count()).subscribe({
    next(waiting): void {
      if (waiting === 0) return;
      draining = draining.then(() => retrier.persist(() => drainOutbox(device, api))).catch(report);
    },
    error: report,
  });

  return {
    wake: () => retrier.wake(),
    async stop(): Promise<void> {
      outbox.unsubscribe();
      retrier.stop();
      await replicating;
    },
  };
}

/** Replicates every collection until the retrier is stopped. */
async function replicate(
  { api, device, documents }: SyncParts,
  retrier: Retrier,
  report: (error: unknown) => void,
): Promise<void> {
  const parts = { api, device, persist: retrier.persist.bind(retrier) };
  const byName = new Map(
    COLLECTIONS.map((name) => [String(name), replicateCollection(name, documents[name], parts)]),
  );
  const replications = [...byName.values()];

  for (const replication of replications) resendStragglers(replication).catch(report);
  Promise.all(replications.map((replication) => replication.awaitInitialReplication()))
    .then(async () => {
      if (!retrier.stopped.aborted) await device.milestones.put({ name: 'caught-up', at: Date.now() });
    })
    .catch(report);

  try {
    await retrier.persist((progressed) =>
      followChanges(api, retrier.stopped, (collection) => {
        progressed();
        retrier.wake();
        byName.get(collection)?.reSync();
      }),
    );
  } finally {
    await Promise.all(replications.map((replication) => replication.cancel()));
  }
}

import type { RxReplicationWriteToMasterRow, WithDeleted } from 'rxdb';
import { type RxReplicationState, replicateRxCollection } from 'rxdb/plugins/replication';
import { MAX_BATCH, MAX_PUSH_BYTES } from '../../domain/api/sync.ts';
import { DRAFT_AUTOSAVE_MS } from '../../domain/documents/draft.ts';
import { type Collection, PULL_ONLY } from '../../domain/documents/kinds.ts';
import { revise, revisionOf, type SyncedDocument, takesIn } from '../../domain/documents/synced-document.ts';
import { MAX_DOCUMENT_BYTES } from '../../domain/sync/check-document.ts';
import type { AccountApi } from '../api/account-api.ts';
import type { DeviceDatabase } from '../device/device-database.ts';
import { type Row, type RowCollection, toRow } from './rx-database.ts';

/** So many of the largest documents still fit one request. */
const PUSH_BATCH = Math.floor(MAX_PUSH_BYTES / MAX_DOCUMENT_BYTES) - 1;

interface Checkpoint {
  change: number;
}

export type Replication = RxReplicationState<Row, Checkpoint>;

export interface ReplicationParts {
  api: AccountApi;
  device: DeviceDatabase;
  /** Repeats a request until it is answered. */
  persist<T>(request: () => Promise<T>): Promise<T>;
}

export function replicateCollection(
  name: Collection,
  rows: RowCollection,
  parts: ReplicationParts,
): Replication {
  const { api, device, persist } = parts;
  const waitBeforePersist = name === 'drafts' ? sharedPause(DRAFT_AUTOSAVE_MS) : undefined;

  async function pull(
    after: Checkpoint | undefined,
    limit: number,
  ): Promise<{ documents: WithDeleted<Row>[]; checkpoint: Checkpoint }> {
    const { documents, checkpoint } = await persist(() => api.pull(name, after?.change ?? 0, limit));
    // RxDB skips a pulled document whose push it has not yet seen answered, and never asks for it again.
    await replication.internalReplicationState?.streamQueue.up;
    return { documents: await withoutStepsBack(documents, rows), checkpoint: { change: checkpoint } };
  }

  async function push(writes: RxReplicationWriteToMasterRow<Row>[]): Promise<WithDeleted<Row>[]> {
    const changes = writes
      .filter(({ newDocumentState }) => newDocumentState.sync === 'waiting')
      .map(({ assumedMasterState, newDocumentState }) => ({
        base: assumedMasterState ? revisionOf(assumedMasterState.document) : null,
        document: newDocumentState.document,
      }));
    if (changes.length === 0) return [];

    const { conflicts, refused } = await persist(() => api.push(name, changes));
    const messages = new Map(refused.map(({ id, message }) => [id, message]));
    for (const { document } of changes) {
      const message = messages.get(document.id);
      if (message) await device.refusedDocuments.put({ id: document.id, document, message });
      else await device.refusedDocuments.delete(document.id);
    }
    // A row is 'done' when it comes back, and the change stream may be held up by a proxy.
    replication.reSync();
    return conflicts.map((document) => toRow(document, 'done'));
  }

  const replication: Replication = replicateRxCollection({
    replicationIdentifier: 'v1',
    collection: rows,
    // The caller's lock decides which tab replicates, hidden or not.
    waitForLeadership: false,
    toggleOnDocumentVisible: false,
    pull: { handler: pull, batchSize: MAX_BATCH },
    push: name === PULL_ONLY ? undefined : { handler: push, batchSize: PUSH_BATCH, waitBeforePersist },
  });
  return replication;
}

/** Everyone who asks during one pause is let go together, so a burst of writes makes one push. */
function sharedPause(ms: number): () => Promise<void> {
  let pause: Promise<void> | undefined;
  return () => {
    pause ??= new Promise<void>((resolve) => setTimeout(resolve, ms)).then(() => {
      pause = undefined;
    });
    return pause;
  };
}

/** A slow pull can bring a state older than one this device has since pushed. The newer one stands. */
async function withoutStepsBack(pulled: SyncedDocument[], rows: RowCollection): Promise<WithDeleted<Row>[]> {
  const stored = await rows.storageInstance.findDocumentsById(
    pulled.map(({ id }) => id),
    false,
  );
  const held = new Map(stored.map((row) => [row.id, row]));
  return pulled.map((document) => {
    const row = held.get(document.id);
    const isBehind = row && takesIn(row.document, document) && !takesIn(document, row.document);
    return isBehind ? toRow(row.document, row.sync) : toRow(document, 'done');
  });
}

/**
 * Offers again what was waiting at the start and did not go by itself: what the server refused last time, and
 * what RxDB overlooked because it finds unsent writes by the device's clock, which may have been put back.
 */
export async function resendStragglers(replication: Replication): Promise<void> {
  const sent = new Set<string>();
  const subscription = replication.sent$.subscribe(({ id }) => sent.add(id));
  const waiting = await replication.collection.find({ selector: { sync: 'waiting' } }).exec();
  await replication.awaitInSync().finally(() => subscription.unsubscribe());
  for (const straggler of waiting.filter(({ id }) => !sent.has(id))) {
    await straggler.incrementalModify((row) => {
      if (row.sync === 'done') return row;
      return { ...row, document: revise(row.document, { updatedAt: row.document.updatedAt }) };
    });
  }
}

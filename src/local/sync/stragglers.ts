import { revise } from '../../domain/documents/synced-document.ts';
import { changeRow, type RowCollection } from './change-row.ts';
import type { Replication } from './replicate-collection.ts';
import { editedRow, type Row } from './row.ts';

/** RxDB pushes only what has changed, so this gives a waiting document a new revision. */
export async function offerAgain(rows: RowCollection, id: string): Promise<void> {
  await changeRow(rows, id, (row) => {
    if (row?.sync !== 'waiting') return undefined;
    return editedRow(row, revise(row.document, { updatedAt: row.document.updatedAt }));
  });
}

/**
 * Offers again what is waiting and does not go by itself, because RxDB finds unsent writes by the device's
 * clock, which may have been put back.
 */
export async function resendStragglers(replication: Replication, except: Set<string>): Promise<void> {
  const waiting = await waitingRows(replication.collection);
  if (waiting.length === 0) return;
  const sent = new Set<string>();
  const subscription = replication.sent$.subscribe(({ id }) => sent.add(id));
  await replication.awaitInSync().finally(() => subscription.unsubscribe());
  for (const { id } of waiting) {
    if (!sent.has(id) && !except.has(id) && !replication.isStopped()) {
      await offerAgain(replication.collection, id);
    }
  }
}

export async function waitingRows(rows: RowCollection): Promise<Row[]> {
  return (await rows.find({ selector: { sync: 'waiting' } }).exec()).map((row) => row.toMutableJSON());
}

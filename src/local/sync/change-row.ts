import type { RxCollection, WithDeleted } from 'rxdb';
import type { Row } from './row.ts';

export type RowCollection = RxCollection<Row, unknown, unknown, unknown>;

/** From storage, not RxDB's cache, which in a tab that has been asleep is out of date. */
export async function readRow(rows: RowCollection, id: string): Promise<Row | undefined> {
  return (await rows.storageInstance.findDocumentsById([id], false))[0];
}

/**
 * Writes what `change` makes of the stored row, if anything, and gives the row that is then stored. If another
 * tab or a pull writes first, `change` is asked again about that state.
 */
export async function changeRow(
  rows: RowCollection,
  id: string,
  change: (row: Row | undefined) => WithDeleted<Row> | undefined,
): Promise<Row | undefined> {
  for (;;) {
    const [previous] = await rows.storageInstance.findDocumentsById([id], false);
    const next = change(previous);
    if (!next) return previous;
    // RxDB fills in the revision and the time.
    const document = { ...next, _rev: '', _meta: { lwt: 1 }, _attachments: {} };
    const [error] = (await rows.storageInstance.bulkWrite([{ previous, document }], 'toile')).error;
    if (!error) return next;
    if (error.status !== 409) throw new Error(`The row was not written (${error.status}).`);
  }
}

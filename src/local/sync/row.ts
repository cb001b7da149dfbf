import type { WithDeleted } from 'rxdb';
import type { SyncedDocument } from '../../domain/documents/synced-document.ts';

/** A document with what the device indexes it by. RxDB sees no deeper, so new fields need no migration. */
export interface Row {
  id: string;
  /** Sorts a kind's documents for one client together, newest first. Empty once deleted. */
  listKey: string;
  /** Like `listKey`, but empty unless a merge has left her something to look at. */
  conflictKey: string;
  /** 'done' once this very state has come back from the server. */
  sync: 'waiting' | 'done';
  document: SyncedDocument;
  /** While waiting, the server's state that it was made from, if any. Kept here so both change in one write. */
  base: SyncedDocument | null;
}

const END_OF_TIME = 10 ** 15 - 1;

export function listPrefix(kind: string, clientId: string | null): string {
  return `${kind}/${clientId ?? ''}/`;
}

/** Deletion is a state of the document, so RxDB's own flag is never set. */
export function doneRow(document: SyncedDocument): WithDeleted<Row> {
  const age = String(END_OF_TIME - document.createdAt).padStart(15, '0');
  const listKey = document.deleted ? '' : listPrefix(document.kind, document.clientId) + age;
  const conflictKey = document.overwritten.length > 0 ? listKey : '';
  return { id: document.id, listKey, conflictKey, sync: 'done', document, base: null, _deleted: false };
}

export function waitingRow(document: SyncedDocument, base: SyncedDocument | null): WithDeleted<Row> {
  return { ...doneRow(document), sync: 'waiting', base };
}

/** The row for a state made from the one in `row`. */
export function editedRow(row: Row, document: SyncedDocument): WithDeleted<Row> {
  return waitingRow(document, baseOf(row));
}

export function baseOf(row: Row): SyncedDocument | null {
  return row.sync === 'done' ? row.document : row.base;
}

import { Dexie, type EntityTable } from 'dexie';
import type { SyncedDocument } from '../../domain/documents/synced-document.ts';

export interface PictureRow {
  hash: string;
  /** Not a Blob, which Safari's private windows refuse to store. */
  bytes: ArrayBuffer;
  type: string;
  savedAt: number;
}

export type Command = { type: 'upload-picture'; hash: string };

export interface OutboxRow {
  position: number;
  /** The same on every attempt, so the server can tell a repeat. */
  key: string;
  accountId: string;
  command: Command;
  /** Set when the server has refused the command for good. It then blocks nothing. */
  refusal: { code: string; message: string } | null;
}

/** A copy of a document the server would not take, so that nothing pulled later can overwrite the only one. */
export interface RefusedDocumentRow {
  id: string;
  document: SyncedDocument;
  message: string;
}

/** Which draft this device has open for a client, and since when. */
export interface DraftChoiceRow {
  /** The client's id, or '' for her own. */
  scope: string;
  draftId: string | null;
  chosenAt: number;
}

/** What one account, or the visitor, keeps on the device besides synced documents. */
export type DeviceDatabase = Dexie & {
  pictures: EntityTable<PictureRow, 'hash'>;
  outbox: EntityTable<OutboxRow, 'position'>;
  refusedDocuments: EntityTable<RefusedDocumentRow, 'id'>;
  draftChoices: EntityTable<DraftChoiceRow, 'scope'>;
  milestones: EntityTable<{ name: 'caught-up'; at: number }, 'name'>;
};

export async function openDeviceDatabase(name: string): Promise<DeviceDatabase> {
  // With autoOpen, a tab that is late to hear of a sign-out would create the erased database again.
  const database = new Dexie(name, { autoOpen: false }) as DeviceDatabase;
  database.version(1).stores({
    pictures: 'hash, savedAt',
    outbox: '++position, &key',
    refusedDocuments: 'id',
    draftChoices: 'scope',
    milestones: 'name',
  });
  await database.open();
  return database;
}

export function blobOf({ bytes, type }: PictureRow): Blob {
  return new Blob([bytes], { type });
}

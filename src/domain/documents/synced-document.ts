import { z } from 'zod';
import { idSchema, newId } from '../id.ts';

export const MAX_REVISIONS = 32;

/** By the writing device's clock, in ms. For showing to her: sync orders nothing by it. */
const timeSchema = z.number().int();

/** A value that lost when two devices changed the same field. It stays until she restores or dismisses it. */
const overwrittenSchema = z.object({ id: idSchema, field: z.string().max(200), value: z.unknown() });

/** The envelope of everything that syncs. `data` follows the schema of its `kind`. */
export const syncedDocumentSchema = z.strictObject({
  id: idSchema,
  kind: z.string().max(40),
  /** A boutique's client; null for her own. */
  clientId: idSchema.nullable(),
  createdAt: timeSchema,
  updatedAt: timeSchema,
  /** A random name for this state, then those of the latest states it takes in. */
  revisions: z.array(idSchema).min(1).max(MAX_REVISIONS),
  /** A deleted document stays, with no data, so that every device hears of it. */
  deleted: z.boolean(),
  /** The document this one was rescued from, when that was edited on one device and deleted on another. */
  copyOf: idSchema.nullable(),
  overwritten: z.array(overwrittenSchema),
  data: z.record(z.string(), z.unknown()),
});

export type SyncedDocument = z.infer<typeof syncedDocumentSchema>;
export type Overwritten = z.infer<typeof overwrittenSchema>;
export type Fields = SyncedDocument['data'];

/** A document as screens see it. */
export type Saved<Data> = Data &
  Pick<SyncedDocument, 'id' | 'clientId' | 'createdAt' | 'updatedAt' | 'copyOf' | 'overwritten'>;

export function newRevision(): string {
  return newId(12);
}

export function revisionOf(document: SyncedDocument): string {
  return document.revisions[0] ?? '';
}

/** Whether `document` is `other`, or was made from it. */
export function takesIn(document: SyncedDocument, other: SyncedDocument): boolean {
  return document.revisions.includes(revisionOf(other));
}

export function createDocument(kind: string, clientId: string | null, data: Fields): SyncedDocument {
  const now = Date.now();
  return {
    id: newId(),
    kind,
    clientId,
    createdAt: now,
    updatedAt: now,
    revisions: [newRevision()],
    deleted: false,
    copyOf: null,
    overwritten: [],
    data,
  };
}

export function revise(document: SyncedDocument, changes: Partial<SyncedDocument>): SyncedDocument {
  const revisions = [newRevision(), ...document.revisions].slice(0, MAX_REVISIONS);
  return { ...document, updatedAt: Date.now(), ...changes, revisions };
}

export function tombstone(document: SyncedDocument): SyncedDocument {
  return revise(document, { deleted: true, data: {}, overwritten: [] });
}

import { z } from 'zod';
import { COLLECTIONS } from '../../domain/documents/kinds.ts';
import { hashSchema } from '../../domain/documents/stored-picture.ts';
import { syncedDocumentSchema } from '../../domain/documents/synced-document.ts';
import { idSchema } from '../../domain/id.ts';

/** Her work as JSON Lines, so that neither writing nor reading holds every picture in memory at once. */
export const WORK_FILE = { format: 'toile-work', version: 1, extension: '.jsonl' } as const;

export const headerSchema = z.object({
  format: z.literal(WORK_FILE.format),
  version: z.number().int(),
  /** Null for a visitor's. */
  accountId: z.string().nullable(),
  exportedAt: z.number(),
});

export const entrySchema = z.discriminatedUnion('entry', [
  z.object({
    entry: z.literal('document'),
    collection: z.enum(COLLECTIONS),
    document: syncedDocumentSchema,
    /** The server had this very state. */
    synced: z.boolean(),
    base: syncedDocumentSchema.nullable(),
  }),
  z.object({
    entry: z.literal('picture'),
    hash: hashSchema,
    /** Of these bytes. It differs from `hash` if they came from the server, rewritten without metadata. */
    checksum: hashSchema,
    type: z.string().max(100),
    base64: z.string(),
  }),
  z.object({ entry: z.literal('command'), key: idSchema, command: z.looseObject({ type: z.string() }) }),
  /** Last, so that a file cut short is noticed. */
  z.object({ entry: z.literal('end'), entries: z.number().int() }),
]);

export type Header = z.infer<typeof headerSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type DocumentEntry = Extract<Entry, { entry: 'document' }>;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}

export function fromBase64(base64: string): ArrayBuffer {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index += 1) bytes[index] = binary.charCodeAt(index);
  return bytes.buffer;
}

import { z } from 'zod';
import { syncedDocumentSchema } from '../documents/synced-document.ts';
import { idSchema } from '../id.ts';

export const MAX_BATCH = 100;
export const MAX_PUSH_BYTES = 16 * 1024 * 1024;
/** The change stream speaks at least this often, so silence means a dead connection. */
export const HEARTBEAT_MS = 25_000;

// A device reads envelopes loosely, and so carries along whatever a later server adds to them.
const servedDocument = syncedDocumentSchema.loose();

export const pullResponseSchema = z.object({
  documents: z.array(servedDocument),
  /** The change number to pull after next time. */
  checkpoint: z.number().int(),
});

export const pushRequestSchema = z.object({
  changes: z
    .array(
      z.object({
        /** The revision the device believes the server holds; null for a new document. */
        base: idSchema.nullable(),
        document: syncedDocumentSchema,
      }),
    )
    .max(MAX_BATCH),
});

export const pushResponseSchema = z.object({
  /** The server's state of each document that had moved on. */
  conflicts: z.array(servedDocument),
  /** Documents that break a rule. The rest of the batch is unaffected. */
  refused: z.array(z.object({ id: idSchema, message: z.string() })),
});

export type PullResponse = z.infer<typeof pullResponseSchema>;
export type Change = z.infer<typeof pushRequestSchema>['changes'][number];
export type PushResponse = z.infer<typeof pushResponseSchema>;

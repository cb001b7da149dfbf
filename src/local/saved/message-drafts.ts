import { z } from 'zod';
import { SUPPORT_TOPICS } from '../../domain/messages/thread.ts';
import { SavedRecord } from './saved-record.ts';

const LIFETIME_MS = 90 * 24 * 60 * 60 * 1000;

/** Not a Blob, which Safari's private windows refuse to store. */
const attachmentSchema = z.object({
  hash: z.string(),
  bytes: z.instanceof(ArrayBuffer),
  type: z.string(),
  width: z.number(),
  height: z.number(),
});

const wordsSchema = z.object({
  text: z.string(),
  subject: z.string(),
  topic: z.enum(SUPPORT_TOPICS).nullable(),
});

const unsentReplySchema = z.object({
  id: z.string(),
  threadId: z.string(),
  text: z.string(),
  pictures: z.array(attachmentSchema),
  refusal: z.string().nullable(),
});

export type Attachment = z.infer<typeof attachmentSchema>;
export type DraftWords = z.infer<typeof wordsSchema>;
export type UnsentReply = z.infer<typeof unsentReplySchema>;

type Kept<Value> = SavedRecord<{ value: Value; timestamp: number }>;

function keep<Value>(name: string, value: z.ZodType<Value>, lifetimeMs = LIFETIME_MS): Kept<Value> {
  const schema = z.object({ value, timestamp: z.number() });
  return new SavedRecord({ name, lifetimeMs, revive: (stored) => schema.safeParse(stored).data });
}

/** A half-written message. Its pictures are kept apart, so that they are not stored again with each letter. */
export function messageDraftOf(name: string): { words: Kept<DraftWords>; pictures: Kept<Attachment[]> } {
  return {
    words: keep(`message-words:${name}`, wordsSchema),
    pictures: keep(`message-pictures:${name}`, z.array(attachmentSchema)),
  };
}

/** What a member of staff has sent and the server has not yet taken. */
export const unsentReplies = keep('unsent-replies', z.array(unsentReplySchema), Number.POSITIVE_INFINITY);

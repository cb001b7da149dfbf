import { z } from 'zod';
import {
  EMPTY_MESSAGE,
  MAX_MESSAGE_PICTURES,
  messageIdSchema,
  messageSchema,
  messageTextSchema,
  saysSomething,
  TOO_MANY_PICTURES,
} from '../messages/message.ts';
import { countSchema, threadSchema, threadStatusSchema } from '../messages/thread.ts';
import { PLAN_IDS } from '../plans.ts';
import { listQuerySchema } from './admin-list.ts';

export const MAX_REPLY_BYTES = 4 * 1024 * 1024;

export const queueQuerySchema = listQuerySchema.extend({
  view: z.enum(['waiting', 'unread', 'answered', 'closed']).optional(),
  about: z.enum(['support', 'orders']).optional(),
});

export const staffThreadSchema = threadSchema.omit({ report: true }).extend({
  id: z.string(),
  accountId: z.string(),
  clientId: z.string().nullable(),
  name: z.string(),
  email: z.string(),
  plan: z.enum(PLAN_IDS),
  fromBride: countSchema,
  readByStaff: countSchema,
  /** Null while nothing of hers is unanswered. */
  waitingSince: z.number().nullable(),
  firstWaitedAt: z.number().nullable(),
  firstAnsweredAt: z.number().nullable(),
});

/** A thread with a page of its messages, oldest first. */
export const transcriptSchema = z.object({
  thread: staffThreadSchema,
  report: threadSchema.shape.report,
  messages: z.array(messageSchema.extend({ id: z.string(), authorName: z.string().nullable() })),
});

export const threadCountsSchema = z.object({ waiting: z.number(), unread: z.number() });

export const replySchema = z
  .object({
    /** A repeat under one id does nothing. */
    id: messageIdSchema,
    message: messageTextSchema,
    pictures: z
      .array(z.string().describe('A JPEG, PNG or WebP, in base64'))
      .max(MAX_MESSAGE_PICTURES, TOO_MANY_PICTURES),
  })
  .refine(saysSomething, EMPTY_MESSAGE);

/** How many of her messages staff have seen. */
export const seenSchema = z.object({ seen: countSchema });
export const statusChangeSchema = seenSchema.extend({ status: threadStatusSchema });

/** Null names the picture that she reported. */
export const pictureRequestSchema = z.object({ messageId: messageIdSchema.nullable() });
export const pictureLinksSchema = z.object({ urls: z.array(z.string()) });

export type QueueQuery = z.infer<typeof queueQuerySchema>;
export type StaffThread = z.infer<typeof staffThreadSchema>;
export type Transcript = z.infer<typeof transcriptSchema>;
export type ThreadCounts = z.infer<typeof threadCountsSchema>;
export type Reply = z.infer<typeof replySchema>;
export type StatusChange = z.infer<typeof statusChangeSchema>;

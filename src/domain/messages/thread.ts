import { z } from 'zod';
import { hashSchema } from '../documents/stored-picture.ts';
import { gownSchema } from '../gown/gown.ts';
import { idSchema } from '../id.ts';
import { orderPath } from '../orders/paths.ts';

export const MAX_SUBJECT_LENGTH = 120;

/** What she can write to support about. */
export const SUPPORT_TOPICS = ['design', 'ordering', 'measurements', 'billing', 'account', 'other'] as const;

export const topicSchema = z.enum([...SUPPORT_TOPICS, 'report', 'order']);
export type Topic = z.infer<typeof topicSchema>;

export const TOPIC_LABELS: Record<Topic, string> = {
  design: 'A design',
  ordering: 'Quotes and ordering',
  measurements: 'Measurements and fit',
  billing: 'Plan and billing',
  account: 'Account and privacy',
  other: 'Something else',
  report: 'Reported issue',
  order: 'Order',
};

const PREFIX = 'thread-';

/** Prefixed, so that no choice of id can land on another kind of record. */
export const threadIdSchema = idSchema.startsWith(PREFIX);
export const threadStatusSchema = z.enum(['open', 'closed']);
export const countSchema = z.number().int().min(0).max(1_000_000);

/** What she was looking at when she reported an issue. */
const reportSchema = z.object({
  gown: gownSchema.nullable(),
  words: z.string(),
  picture: hashSchema.nullable(),
});

/** A conversation with the atelier. Each message is a record of its own, so this never grows. */
export const threadSchema = z.object({
  topic: topicSchema,
  subject: z.string(),
  orderId: idSchema.nullable(),
  status: threadStatusSchema,
  report: reportSchema.nullable(),
  /** The start of the latest message, and its time. */
  preview: z.string(),
  movedAt: z.number(),
  /** How many messages staff have written, and how many of those she has read. */
  fromStaff: countSchema,
  readByBride: countSchema,
});

export type Thread = z.infer<typeof threadSchema>;
export type Report = z.infer<typeof reportSchema>;

/** An order or a ticket has one thread, which either side can name before it exists. */
export function threadIdOf(orderOrTicketId: string): string {
  return PREFIX + orderOrTicketId;
}

export function orderIdOf(threadId: string): string | null {
  return threadId.startsWith(threadIdOf('order-')) ? threadId.slice(PREFIX.length) : null;
}

export function threadPath(threadId: string): string {
  const orderId = orderIdOf(threadId);
  return orderId ? `${orderPath(orderId)}/messages` : `/dashboard/support?thread=${threadId}`;
}

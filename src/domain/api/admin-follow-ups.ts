import { z } from 'zod';
import { MAX_EMAIL_LENGTH } from '../forms/fields.ts';
import { idSchema } from '../id.ts';
import { listQuerySchema } from './admin-list.ts';
import { textOf } from './typed-fields.ts';

export const followUpFieldsSchema = z.object({
  note: textOf('A note', 1000).min(1, 'Please say what is to be done'),
  dueOn: z.iso.date('Please choose a day').startsWith('20', 'Please check the year'),
});

export const newFollowUpSchema = followUpFieldsSchema.extend({
  id: idSchema,
  about: textOf('This', MAX_EMAIL_LENGTH)
    .default('')
    .describe("An account's address or id, an order's number or id, or nothing"),
});

export const followUpChangeSchema = followUpFieldsSchema.extend({ isDone: z.boolean() }).partial();

export const followUpQuerySchema = listQuerySchema.extend({
  show: z.enum(['open', 'due', 'overdue', 'done']).default('open').describe('`due` includes overdue'),
  accountId: idSchema.optional(),
  orderId: idSchema.optional(),
});

export const followUpSchema = followUpFieldsSchema.extend({
  id: z.string(),
  standing: z.enum(['overdue', 'today', 'later', 'done']),
  account: z.object({ id: z.string(), name: z.string(), email: z.string() }).nullable(),
  order: z.object({ id: z.string(), number: z.string() }).nullable(),
  doneAt: z.iso.datetime().nullable(),
});

export type NewFollowUp = z.infer<typeof newFollowUpSchema>;
export type FollowUpChange = z.infer<typeof followUpChangeSchema>;
export type FollowUpQuery = z.infer<typeof followUpQuerySchema>;
export type FollowUp = z.infer<typeof followUpSchema>;

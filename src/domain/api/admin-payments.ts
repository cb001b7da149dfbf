import { z } from 'zod';
import { PAYMENT_STATUSES, paymentSchema } from '../documents/statement.ts';
import { idSchema } from '../id.ts';
import { listQuerySchema } from './admin-list.ts';

export const MAX_NOTE_LENGTH = 500;
export const MAX_GRANT_CENTS = 1_000_000;

const note = z
  .string()
  .trim()
  .max(MAX_NOTE_LENGTH, `A note can have at most ${MAX_NOTE_LENGTH} characters.`)
  .default('');
const sum = z.number().int().min(1, 'The amount must be more than zero.');
const key = idSchema.describe('Made up by the sender. Sending it again repeats nothing.');

export const paymentQuerySchema = listQuerySchema.extend({
  status: z.enum(PAYMENT_STATUSES).optional(),
  accountId: idSchema.optional(),
});

export const adminPaymentSchema = paymentSchema.extend({
  accountId: z.string(),
  name: z.string(),
  email: z.string(),
});

/** A confirmation's note goes to the audit log. She reads the note of a payment that is declined. */
export const decisionSchema = z.object({ note });

/** `amount` is in minor units of the payment's currency. */
export const refundSchema = z.object({ key, amount: sum, note });

export const creditGrantSchema = z.object({
  key,
  accountId: idSchema,
  cents: sum.max(MAX_GRANT_CENTS, 'A grant can be at most $10,000.'),
  note,
});

export const creditBalanceSchema = z.object({ creditCents: z.number().int() });

export const WEBHOOK_STATUSES = ['done', 'failed'] as const;

export const webhookQuerySchema = listQuerySchema.extend({ status: z.enum(WEBHOOK_STATUSES).optional() });

export const webhookSchema = z.object({
  id: z.string(),
  type: z.string(),
  status: z.enum(WEBHOOK_STATUSES),
  error: z.string().nullable(),
  attempts: z.number().int(),
  email: z.string(),
  createdAt: z.number().int(),
});

export type AdminPayment = z.infer<typeof adminPaymentSchema>;
export type CreditGrant = z.infer<typeof creditGrantSchema>;
export type Webhook = z.infer<typeof webhookSchema>;

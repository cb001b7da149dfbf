import { z } from 'zod';
import { PAYMENT_STATUSES, paymentSchema } from '../documents/statement.ts';
import { idSchema } from '../id.ts';
import { listQuerySchema } from './admin-list.ts';

export const MAX_REASON_LENGTH = 500;
export const MAX_CREDIT_CENTS = 1_000_000;

export const reasonSchema = z
  .string()
  .trim()
  .min(1, 'Please give a reason.')
  .max(MAX_REASON_LENGTH, `A reason can have at most ${MAX_REASON_LENGTH} characters.`);
const sum = z.number().int().min(1, 'The amount must be more than zero.');
const id = idSchema.describe('Made up by the sender. Sending it again repeats nothing.');

export const paymentQuerySchema = listQuerySchema.extend({
  status: z.enum(PAYMENT_STATUSES).optional(),
  accountId: idSchema.optional(),
});

export const staffPaymentSchema = paymentSchema.extend({
  accountId: z.string(),
  name: z.string(),
  email: z.string(),
});

export const declineSchema = z.object({ reason: reasonSchema });

/** `amount` is in minor units of the payment's currency. */
export const refundSchema = z.object({ id, amount: sum, reason: reasonSchema });

export const creditGrantSchema = z.object({
  id,
  cents: sum.max(MAX_CREDIT_CENTS, 'A grant can be at most $10,000.'),
  note: reasonSchema,
});

/** An event of Stripe's that could not be applied. */
export const staffWebhookSchema = z.object({
  id: z.string(),
  type: z.string(),
  error: z.string(),
  attempts: z.number().int(),
  createdAt: z.number().int(),
});

export type PaymentQuery = z.infer<typeof paymentQuerySchema>;
export type StaffPayment = z.infer<typeof staffPaymentSchema>;
export type CreditGrant = z.infer<typeof creditGrantSchema>;
export type StaffWebhook = z.infer<typeof staffWebhookSchema>;

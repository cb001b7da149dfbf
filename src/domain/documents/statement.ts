import { z } from 'zod';
import { CURRENCY_CODES } from '../money.ts';

/** An account has one at most. With none, it has no payments and no credit. */
export const STATEMENT_ID = 'statement';

export const PROVIDERS = ['manual', 'stripe'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** Staff decline a payment, she withdraws one, a card fails, and Stripe's page expires. */
export const PAYMENT_STATUSES = ['pending', 'paid', 'declined', 'withdrawn', 'failed', 'expired'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

/** The purpose of a payment for a plan, whose reference is the plan's id. */
export const PLAN_PURPOSE = 'plan';

/** A request for money, an invoice or a receipt, by its status. Sums are minor units of `currency`. */
export const paymentSchema = z.object({
  id: z.string(),
  /** Short, to quote with a transfer. */
  number: z.string(),
  purpose: z.string(),
  reference: z.string(),
  description: z.string(),
  provider: z.enum(PROVIDERS),
  status: z.enum(PAYMENT_STATUSES),
  currency: z.enum(CURRENCY_CODES),
  /** What is to be paid, after `credit` has been taken off. */
  amount: z.number().int(),
  credit: z.number().int(),
  /** Includes refunds that are still on their way. */
  refunded: z.number().int(),
  /** For her to read: how to pay while it is pending, or why it was declined. */
  note: z.string(),
  /** Stripe's page for the invoice. */
  invoiceUrl: z.string().nullable(),
  createdAt: z.number().int(),
  paidAt: z.number().int().nullable(),
});

export const CREDIT_REASONS = ['granted', 'checkout', 'renewal', 'returned'] as const;
export type CreditReason = (typeof CREDIT_REASONS)[number];

/** Credit is kept in US cents, as prices are set in dollars. Spending is negative. */
const creditEntrySchema = z.object({
  id: z.string(),
  cents: z.number().int(),
  reason: z.enum(CREDIT_REASONS),
  note: z.string(),
  createdAt: z.number().int(),
});

/** Her latest payments and credit entries, newest first. */
export const statementSchema = z.object({
  payments: z.array(paymentSchema),
  creditCents: z.number().int(),
  credits: z.array(creditEntrySchema),
});

export type Payment = z.infer<typeof paymentSchema>;
export type Statement = z.infer<typeof statementSchema>;

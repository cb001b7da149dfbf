import { z } from 'zod';
import { INSTALMENTS, ORDER_STATUSES, orderSchema } from '../orders/order.ts';
import { sumSchema } from '../orders/parts.ts';
import { answerSchema, QUOTE_STATUSES, quoteSchema } from '../orders/quote.ts';
import { staffOrderStepSchema, staffQuoteStepSchema } from '../orders/steps.ts';
import { listQuerySchema } from './admin-list.ts';
import { refundSchema } from './admin-payments.ts';
import { requestIdSchema } from './orders.ts';

const filters = {
  turn: z.enum(['staff', 'bride', 'nobody']).optional().describe('Who has to act next'),
  accountId: z.string().max(64).optional(),
};

export const quoteQuerySchema = listQuerySchema.extend({
  ...filters,
  status: z.enum(QUOTE_STATUSES).optional(),
});
export const orderQuerySchema = listQuerySchema.extend({
  ...filters,
  status: z.enum(ORDER_STATUSES).optional(),
});

const rowSchema = z.object({
  id: z.string(),
  accountId: z.string(),
  name: z.string(),
  email: z.string(),
  /** When it came to its status. */
  movedAt: z.number().int(),
});

export const staffQuoteSchema = rowSchema.extend({ quote: quoteSchema });
export const staffOrderSchema = rowSchema.extend({ order: orderSchema });

export const boardSchema = z.object({
  rows: z.array(staffOrderSchema.extend({ maker: z.string().nullable() })),
  total: z.number().int(),
});

/** What the price book makes of a quote, in its currency at today's rate. */
export const suggestionSchema = answerSchema.pick({ lines: true, rate: true, fittingDays: true }).extend({
  leadDays: z.number().int(),
  /** Null if the price book offers none. */
  rush: z.object({ fee: sumSchema, leadDays: z.number().int() }).nullable(),
});

export const staffQuoteRequestSchema = z.object({ id: requestIdSchema, step: staffQuoteStepSchema });
export const staffOrderRequestSchema = z.object({ id: requestIdSchema, step: staffOrderStepSchema });

/** The sum is the instalment's, and cannot be chosen. */
export const receiptSchema = z.object({
  id: requestIdSchema,
  instalment: z.enum(INSTALMENTS),
});

export const orderRefundSchema = refundSchema;

/** Signed links, which last an hour. */
export const shownPicturesSchema = z.object({
  pictures: z.array(z.object({ label: z.string(), url: z.string(), width: z.number(), height: z.number() })),
});

export type QuoteQuery = z.infer<typeof quoteQuerySchema>;
export type OrderQuery = z.infer<typeof orderQuerySchema>;
export type StaffQuote = z.infer<typeof staffQuoteSchema>;
export type StaffOrder = z.infer<typeof staffOrderSchema>;
export type Board = z.infer<typeof boardSchema>;
export type Suggestion = z.infer<typeof suggestionSchema>;
export type OrderReceipt = z.infer<typeof receiptSchema>;
export type OrderRefund = z.infer<typeof orderRefundSchema>;
export type ShownPictures = z.infer<typeof shownPicturesSchema>;

import { z } from 'zod';
import { idSchema } from '../id.ts';
import { INSTALMENTS, orderSchema } from '../orders/order.ts';
import { addressSchema, orderIdSchema, sumSchema } from '../orders/parts.ts';
import { MAX_PROMO_CODE_LENGTH } from '../orders/quote.ts';
import { herOrderStepSchema } from '../orders/steps.ts';

export { MAX_PROMO_CODE_LENGTH };

export const requestIdSchema = idSchema.describe('Made up by the sender. Sending it again repeats nothing.');

export const priceRequestSchema = z.object({
  answer: z.number().int().min(1).describe('The number of the answer that she is looking at'),
  promoCode: z.string().max(MAX_PROMO_CODE_LENGTH).default(''),
});

export const pricedSchema = z.object({
  discounts: orderSchema.shape.discounts,
  total: sumSchema,
  deposit: sumSchema,
  balance: sumSchema,
  /** Why her code takes nothing off. */
  promoFault: z.string().nullable(),
  /** What she might do to get an offer, such as confirming her address. */
  hint: z.string().nullable(),
});

export const acceptanceSchema = priceRequestSchema.extend({
  total: sumSchema.describe('The total that she was shown. Any other is refused.'),
  address: addressSchema.optional().describe('Needed if the quote has none'),
});

export const payRequestSchema = z.object({
  instalment: z.enum(INSTALMENTS),
  acceptsDelay: z.boolean().default(false).describe('She has read that the gown would be late for her date'),
});

export const herStepRequestSchema = z.object({ id: requestIdSchema, step: herOrderStepSchema });

/** The order as it now stands, which reaches her records a moment later. */
export const orderReplySchema = z.object({ orderId: orderIdSchema, order: orderSchema });

/** `url` is Stripe's page. With none, the pending payment's `note` says how to pay. */
export const payReplySchema = orderReplySchema.extend({ url: z.string().nullable() });

export type PriceRequest = z.infer<typeof priceRequestSchema>;
export type Priced = z.infer<typeof pricedSchema>;
export type Acceptance = z.infer<typeof acceptanceSchema>;
export type PayRequest = z.infer<typeof payRequestSchema>;
export type OrderReply = z.infer<typeof orderReplySchema>;
export type PayReply = z.infer<typeof payReplySchema>;

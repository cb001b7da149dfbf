import { z } from 'zod';
import { handoverTokenSchema } from '../boutique/handover.ts';
import { pinHashSchema } from '../boutique/pin.ts';
import { SHOP_STATUSES, shopNameSchema } from '../boutique/shop.ts';
import { MAX_INQUIRY_LENGTH, MAX_ORGANISATION_LENGTH } from '../forms/inquiry.ts';
import { MAX_PASSWORD_LENGTH } from './account.ts';

export const HANDOVER_LOOKUP_PATH = '/api/v1/handovers/lookup';

export const applicationSchema = z.object({
  name: shopNameSchema,
  /** How staff can see that the shop is real. */
  whereabouts: z
    .string()
    .trim()
    .min(1, "Please give the shop's address or website.")
    .max(MAX_ORGANISATION_LENGTH, `This can have at most ${MAX_ORGANISATION_LENGTH} characters.`),
  message: z
    .string()
    .trim()
    .max(MAX_INQUIRY_LENGTH, `A message can have at most ${MAX_INQUIRY_LENGTH} characters.`),
});

export const standingSchema = z.object({
  /** Null until the account applies. */
  application: applicationSchema.extend({ status: z.enum(SHOP_STATUSES), note: z.string() }).nullable(),
});

export const pinResetSchema = z.object({ pin: pinHashSchema, password: z.string().max(MAX_PASSWORD_LENGTH) });

export const handoverRequestSchema = z.object({ token: handoverTokenSchema });

/** `waiting`: the server has not heard of the link, or lacks something of hers. `yours`: the caller has used it. */
export const handoverStateSchema = z.discriminatedUnion('state', [
  z.object({ state: z.literal('waiting') }),
  z.object({
    state: z.literal('ready'),
    shop: z.string(),
    designs: z.number().int(),
    hasPhoto: z.boolean(),
    hasMeasurements: z.boolean(),
  }),
  z.object({ state: z.enum(['yours', 'used', 'expired']), shop: z.string() }),
]);

export type Application = z.infer<typeof applicationSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type PinReset = z.infer<typeof pinResetSchema>;
export type HandoverState = z.infer<typeof handoverStateSchema>;

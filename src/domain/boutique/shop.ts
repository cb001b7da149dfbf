import { z } from 'zod';
import { pinHashSchema } from './pin.ts';

/** An account has one at most, from the day it applies. */
export const SHOP_ID = 'shop';

export const MAX_SHOP_NAME_LENGTH = 80;

export const SHOP_STATUSES = ['applied', 'approved', 'declined', 'closed'] as const;
export type ShopStatus = (typeof SHOP_STATUSES)[number];

export const shopNameSchema = z
  .string()
  .trim()
  .min(1, "Please give the shop's name.")
  .max(MAX_SHOP_NAME_LENGTH, `A name can have at most ${MAX_SHOP_NAME_LENGTH} characters.`);

/** The pull-only record. The allowance is on the `subscription` record, where every plan check reads it. */
export const shopSchema = z.object({
  name: z.string(),
  status: z.enum(SHOP_STATUSES),
  /** For the shop to read: why it was declined or closed. */
  note: z.string(),
  /** Null until the shop first chooses one. After that it is only ever replaced. */
  pin: pinHashSchema.nullable(),
});

export type Shop = z.infer<typeof shopSchema>;

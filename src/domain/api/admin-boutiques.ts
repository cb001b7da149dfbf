import { z } from 'zod';
import { DEFAULT_SHOP_ALLOWANCE, shopAllowanceSchema } from '../boutique/allowance.ts';
import { SHOP_STATUSES, shopNameSchema } from '../boutique/shop.ts';
import { usageSchema } from '../documents/usage.ts';
import { idSchema } from '../id.ts';
import { reasonSchema } from '../orders/parts.ts';
import { listQuerySchema } from './admin-list.ts';
import { deviceSessionsSchema } from './sign-in.ts';

export const shopQuerySchema = listQuerySchema.extend({ status: z.enum(SHOP_STATUSES).optional() });

export const shopRowSchema = z.object({
  /** Its account's. */
  id: z.string(),
  name: z.string(),
  whereabouts: z.string(),
  status: z.enum(SHOP_STATUSES),
  owner: z.string(),
  email: z.string(),
  createdAt: z.iso.datetime(),
});

export const shopDetailSchema = shopRowSchema.extend({
  message: z.string(),
  note: z.string(),
  /** Null unless it is approved. */
  allowance: shopAllowanceSchema.nullable(),
  /** This month. */
  used: usageSchema.shape.counts,
  hasPin: z.boolean(),
  tablets: deviceSessionsSchema.shape.sessions,
});

export const approvalSchema = z.object({
  name: shopNameSchema,
  allowance: shopAllowanceSchema.default(DEFAULT_SHOP_ALLOWANCE),
});
export const refusalSchema = z.object({ note: reasonSchema });
export const signOutSchema = z.object({ sessionId: idSchema.nullable().describe('Null for every device') });
export const newPinSchema = z.object({ pin: z.string() });

export type ShopQuery = z.infer<typeof shopQuerySchema>;
export type ShopRow = z.infer<typeof shopRowSchema>;
export type ShopDetail = z.infer<typeof shopDetailSchema>;
export type Approval = z.infer<typeof approvalSchema>;

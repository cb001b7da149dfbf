import { z } from 'zod';
import { type ShopAllowance, UNLIMITED } from '../plans.ts';

export const MAX_SHOP_LIMIT = 1_000_000;

export const NO_SHOP_QUOTES = "This boutique's allowance does not include quotes.";

const limit = z.number().int().min(UNLIMITED).max(MAX_SHOP_LIMIT);

export const shopAllowanceSchema = z.object({
  plan: z.enum(['basic_9_90', 'premium_19_90']),
  limits: z.object({ render: limit, 'change-request': limit, 'hi-res-export': limit, video: limit }),
  hasQuotes: z.boolean(),
}) satisfies z.ZodType<ShopAllowance>;

export const DEFAULT_SHOP_ALLOWANCE: ShopAllowance = {
  plan: 'premium_19_90',
  limits: { render: UNLIMITED, 'change-request': UNLIMITED, 'hi-res-export': UNLIMITED, video: UNLIMITED },
  hasQuotes: true,
};

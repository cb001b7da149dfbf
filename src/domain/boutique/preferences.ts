import { z } from 'zod';

/** A shop has one at most. With none, the defaults hold. */
export const SHOP_PREFERENCES_ID = 'shop-preferences';

export const shopPreferencesSchema = z.object({
  /** How long a tablet may stand untouched before it locks. */
  idleMinutes: z.number().int().min(1).max(120).default(5),
  /** How long after a client's last visit her photos are erased. Null keeps them until she is deleted. */
  photoDays: z.number().int().min(1).max(3650).nullable().default(90),
});

export type ShopPreferences = z.infer<typeof shopPreferencesSchema>;

export const DEFAULT_SHOP_PREFERENCES: ShopPreferences = shopPreferencesSchema.parse({});

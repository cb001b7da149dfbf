import { z } from 'zod';

export const MAX_PROMO_CENTS = 10_000_000;
export const PROMO_CODE = /^[\p{L}\p{N}][\p{L}\p{N}-]{2,39}$/u;
export const CODE_EXPECTED = 'The code must be 3 to 40 letters, digits or hyphens';
export const DATES_EXPECTED = 'The last day must not be before the first';

const promoTermsSchema = z.object({
  usdCents: z.number().int().min(1).max(MAX_PROMO_CENTS),
  audience: z.enum(['first-order', 'anyone']),
  status: z.enum(['active', 'ended']),
  /** Days in UTC. Both count. */
  startsOn: z.iso.date().nullable(),
  endsOn: z.iso.date().nullable(),
});
export type PromoTerms = z.infer<typeof promoTermsSchema>;

export const promoChangeSchema = z.object({
  code: z.string().max(100),
  terms: promoTermsSchema,
  /** The terms that the editor saw. Null for a new code. */
  was: promoTermsSchema.extend({ usdCents: z.number() }).nullable(),
});
export type PromoChange = z.infer<typeof promoChangeSchema>;

export const promoRowSchema = z.object({
  /** The code. */
  id: z.string(),
  terms: promoTermsSchema.extend({ usdCents: z.number() }),
  state: z.enum(['on', 'off', 'early', 'expired']),
  uses: z.number(),
  isAdvertised: z.boolean(),
});
export type PromoRow = z.infer<typeof promoRowSchema>;

/** As codes are copied from a banner or typed on a phone. */
export function normaliseCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Cf}"'“”‘’]/gu, '')
    .toUpperCase();
}

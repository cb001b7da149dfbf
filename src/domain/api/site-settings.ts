import { z } from 'zod';
import { CURRENCY_CODES } from '../money.ts';
import { LAUNCH_MODES, type SiteSettings, SOCIAL_NETWORKS } from '../site-settings.ts';

const text = (max: number): z.ZodString => z.string().trim().min(1).max(max);
const count = z.number().int().min(0);
const dollars = z.number().min(0);
const rate = z.number().positive();

export const siteSettingsSchema = z.strictObject({
  brand: z.strictObject({ name: text(24), tagline: text(120) }),
  launchMode: z.enum(LAUNCH_MODES),
  announcement: z.string().trim().max(120),
  claims: z.strictObject({
    launchDate: text(40),
    earlyBrides: count,
    earlyOfferUsd: dollars,
    promoCode: text(40),
    promoUsd: dollars,
    yearsOfExpertise: count,
    refundPercent: count.max(100),
    serviceArea: text(80),
    serviceCurrency: z.enum(CURRENCY_CODES),
  }),
  socialLinks: z.array(
    z.strictObject({ name: z.enum(SOCIAL_NETWORKS), url: z.url({ protocol: /^https$/ }) }),
  ),
  contact: z.strictObject({
    email: z.email().nullable(),
    phone: text(40).nullable(),
    address: text(200).nullable(),
  }),
  paymentMethods: z.array(text(24)).max(8),
  testimonials: z
    .array(
      z.strictObject({
        quote: text(400),
        attribution: text(80),
        rating: count.min(1).max(5),
        sample: z.boolean().default(false),
      }),
    )
    .max(24),
  rates: z.strictObject({
    date: z.iso.date(),
    perUsd: z.strictObject({ EUR: rate, GBP: rate, SGD: rate, AUD: rate, CAD: rate, NZD: rate, JPY: rate }),
  }),
  turntable: z.boolean(),
}) satisfies z.ZodType<SiteSettings>;

/** Null where the server cannot tell. */
export const countrySchema = z.object({ country: z.string().length(2).nullable() });

import { z } from 'zod';
import { origin } from './fields.ts';

export const paymentSettings = {
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_\w+$/, 'a secret or restricted key, which begins with sk_ or rk_')
    .optional(),
  STRIPE_WEBHOOK_SECRET: z
    .string()
    .regex(/^whsec_\S+$/, "the endpoint's signing secret, which begins with whsec_")
    .optional(),
  STRIPE_API_URL: origin('https://api.stripe.com').optional(),
  PAYMENT_INSTRUCTIONS: z
    .string()
    .max(1000, 'at most 1,000 characters')
    // Most ways of setting a variable cannot hold a line break.
    .transform((text) => text.replaceAll('\\n', '\n'))
    .optional(),
};

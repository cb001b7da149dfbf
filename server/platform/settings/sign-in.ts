import { z } from 'zod';

export const signInSettings = {
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  FACEBOOK_CLIENT_ID: z.string().optional(),
  FACEBOOK_CLIENT_SECRET: z.string().optional(),
  /** Stands in for the providers' consent pages, for tests. */
  OAUTH_CONSENT_URL: z.url({ protocol: /^https?$/, error: 'an http or https address' }).optional(),
};

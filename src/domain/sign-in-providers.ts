export const PROVIDERS = ['google', 'facebook'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** Why a provider's sign-in came back to /auth without a session. */
export type SocialFailure = 'denied' | 'email-taken' | 'expired' | 'suspended' | 'failed';

/** Said however she tries to sign in. */
export const SUSPENDED =
  'This account is suspended. Your designs and orders are kept. Please contact us to have it reopened.';

export const PROVIDERS = ['google', 'facebook'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** Why a provider's sign-in came back to /auth without a session. */
export type SocialFailure = 'denied' | 'email-taken' | 'expired' | 'failed';

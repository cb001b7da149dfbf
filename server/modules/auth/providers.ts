import type { BetterAuthOptions } from 'better-auth';
import { PROVIDERS, type Provider } from '../../../src/domain/sign-in-providers.ts';
import type { Settings } from '../../platform/settings.ts';
import { placeholderEmail } from './no-email.ts';
import { refuseSuspended } from './suspension.ts';

const PREFIX = { google: 'GOOGLE', facebook: 'FACEBOOK' } as const;

export function enabledProviders(settings: Settings): Provider[] {
  return PROVIDERS.filter((provider) => settings[`${PREFIX[provider]}_CLIENT_ID`]);
}

/** An account is found by the provider's id for her, so a placeholder serves when there is no address. */
function profileToUser({ email }: { email?: string | null }): object {
  return { image: undefined, ...(!email && { email: placeholderEmail(), emailVerified: false }) };
}

export function providerOptions(settings: Settings): BetterAuthOptions {
  const configured = enabledProviders(settings).map((provider) => [
    provider,
    {
      clientId: settings[`${PREFIX[provider]}_CLIENT_ID`],
      clientSecret: settings[`${PREFIX[provider]}_CLIENT_SECRET`],
      authorizationEndpoint: settings.OAUTH_CONSENT_URL,
      mapProfileToUser: profileToUser,
      // A boutique's tablet may know several Google accounts.
      ...(provider === 'google' && { prompt: 'select_account' }),
    },
  ]);
  // We never act for her at the provider, so its tokens are not kept.
  const noTokens = { accessToken: null, refreshToken: null, idToken: null };
  return {
    socialProviders: Object.fromEntries(configured),
    account: {
      updateAccountOnSignIn: false,
      // A provider joins an existing account only when both it and we have verified the address.
      accountLinking: { trustedProviders: [], requireLocalEmailVerified: true },
    },
    databaseHooks: {
      session: refuseSuspended,
      account: { create: { before: async (way) => ({ data: { ...way, ...noTokens } }) } },
    },
  };
}

import type { Provider } from '../../domain/sign-in-providers.ts';
import { requestConsentPage } from '../../local/api/sign-in-api.ts';
import { flushEveryTab } from '../../local/flush-tabs.ts';
import { storeAuthRedirect } from '../../local/session/auth-redirect.ts';
import { authenticate } from '../../local/session/session.ts';

/** Leaves the app for the provider's page. She comes back to /auth, which takes her on to `target`. */
export async function leaveForProvider(provider: Provider, target: string | undefined): Promise<void> {
  if (target) storeAuthRedirect(target);
  await flushEveryTab();
  // Inside `authenticate`, so that a sign-out still owed cannot end the new session when she returns.
  await authenticate(async () => {
    location.assign(await requestConsentPage({ provider, redirect: `/auth?provider=${provider}` }));
    return undefined;
  });
}

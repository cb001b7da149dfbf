import { PROVIDERS, type Provider } from '../../domain/sign-in-providers.ts';
import { ownPath } from '../../local/session/auth-redirect.ts';

type TextParam = 'tab' | 'upgrade' | 'reason' | 'returnTo' | 'redirect' | 'email' | 'provider' | 'error';

export type AuthSearch = Partial<Record<TextParam, string>> & { awaitingConfirmation?: true };
export type AuthTab = 'signin' | 'signup';

export function openTab({ tab, upgrade }: AuthSearch): AuthTab {
  if (tab === 'signin') return tab;
  return tab === 'signup' || upgrade !== undefined ? 'signup' : 'signin';
}

/** Where the address says she should go once she is in. */
export function targetOf({ returnTo, redirect, upgrade }: AuthSearch): string | undefined {
  const plan = upgrade ? `/dashboard/billing?${new URLSearchParams({ upgrade })}` : undefined;
  return ownPath(returnTo) ?? ownPath(redirect) ?? plan;
}

/** The provider that she has just come back from. */
export function providerOf({ provider }: AuthSearch): Provider | undefined {
  return PROVIDERS.find((known) => known === provider);
}

import type { Provider } from '../domain/sign-in-providers.ts';

export const PROVIDER_NAMES: Record<Provider, string> = { google: 'Google', facebook: 'Facebook' };

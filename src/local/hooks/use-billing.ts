import { useMemo } from 'react';
import type { Billing } from '../store/usage.ts';
import { useLatest } from './use-latest.ts';
import { useStore } from './use-store.ts';

/** Her subscription, payments and credit, which can be read offline; undefined while loading. */
export function useBilling(): Billing | undefined {
  const store = useStore();
  return useLatest(useMemo(() => store?.usage.watchBilling(), [store]));
}

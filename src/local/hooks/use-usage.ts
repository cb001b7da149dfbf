import { useMemo } from 'react';
import { monthOf } from '../../domain/documents/usage.ts';
import type { MonthlyUsage } from '../store/usage.ts';
import { useLatest } from './use-latest.ts';
import { useStore } from './use-store.ts';

/** This month's use, as last heard from the server; undefined while loading. */
export function useUsage(): MonthlyUsage | undefined {
  const store = useStore();
  const month = monthOf(Date.now());
  return useLatest(useMemo(() => store?.usage.watch(month), [store, month]));
}

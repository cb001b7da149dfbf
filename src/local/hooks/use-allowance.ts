import { useMemo } from 'react';
import { monthOf, noUsage } from '../../domain/documents/usage.ts';
import { type Allowance, allowanceOf } from '../../domain/plans.ts';
import { useLatest } from './use-latest.ts';
import { useStore } from './use-store.ts';

/** Her plan and what is left of it. Until `ready`, it is the free plan with nothing used. */
export function useAllowance(): Allowance & { ready: boolean } {
  const store = useStore();
  const month = monthOf(Date.now());
  const allowance = useLatest(useMemo(() => store?.usage.watchAllowance(month), [store, month]));
  return { ...(allowance ?? allowanceOf(null, noUsage(month).counts)), ready: allowance !== undefined };
}

import { useMemo } from 'react';
import { catchError, of } from 'rxjs';
import { monthOf, noUsage } from '../../domain/documents/usage.ts';
import { type Allowance, allowanceOf } from '../../domain/plans.ts';
import { knownSiteSettings } from '../site-settings.ts';
import { useLatest } from './use-latest.ts';
import { useStore } from './use-store.ts';

const untouched = (month: string): Allowance =>
  allowanceOf(null, noUsage(month).counts, knownSiteSettings().planLimits);

/** Her plan and what is left of it. Until `ready`, or if it can't be read, it is the free plan with nothing used. */
export function useAllowance(): Allowance & { ready: boolean } {
  const store = useStore();
  const month = monthOf(Date.now());
  const allowance = useLatest(
    useMemo(
      () => store?.usage.watchAllowance(month).pipe(catchError(() => of(untouched(month)))),
      [store, month],
    ),
  );
  return { ...(allowance ?? untouched(month)), ready: allowance !== undefined };
}

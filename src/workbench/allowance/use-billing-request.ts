import { useEffect, useState } from 'react';
import type { BillingOutcome } from '../../domain/api/billing.ts';
import { ApiError } from '../../local/api/api-error.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { reasonFor } from '../forms/request-form.tsx';

interface BillingRequest {
  /** Stays true while the browser leaves for Stripe. */
  busy: boolean;
  /** Why the last request failed. */
  problem: string | undefined;
  /** Resolves to undefined if it failed. */
  run(
    request: (accountId: string) => Promise<BillingOutcome>,
  ): Promise<BillingOutcome['outcome'] | undefined>;
}

export function leaveFor(url: string | null): void {
  if (!url || !/^https?:\/\//.test(url)) throw new ApiError('unreachable', 'Failed to redirect to checkout');
  location.assign(url);
}

export function useBillingRequest(): BillingRequest {
  const session = useSession();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    // Back from Stripe can restore the page just as she left it.
    const restore = ({ persisted }: PageTransitionEvent): void => void (persisted && setBusy(false));
    addEventListener('pageshow', restore);
    return () => removeEventListener('pageshow', restore);
  }, []);

  const run: BillingRequest['run'] = async (request) => {
    setBusy(true);
    setProblem(undefined);
    try {
      if (session.status !== 'signed-in') throw new ApiError('not-signed-in', 'No active session');
      const { outcome, url } = await request(session.account.id);
      if (outcome === 'redirect') leaveFor(url);
      else setBusy(false);
      return outcome;
    } catch (error) {
      setProblem(reasonFor(error));
      setBusy(false);
      return undefined;
    }
  };
  return { busy, problem, run };
}

import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { toast } from 'sonner';
import { TRIAL_DAYS } from '../../domain/billing.ts';
import type { Currency } from '../../domain/money.ts';
import { PLANS } from '../../domain/plans.ts';
import { startCheckout } from '../../local/api/billing-api.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { type PaidPlan, signUpFor } from './plan-choice.ts';
import { useBillingRequest } from './use-billing-request.ts';

interface Checkout {
  /** The plan that she is waiting for. */
  loading: PaidPlan | undefined;
  problem: string | undefined;
  start(plan: PaidPlan, terms: { currency: Currency; applyCredits: boolean }): Promise<void>;
}

/** `onDone` is called unless it fails or she leaves for Stripe. */
export function useCheckout(onDone: () => void): Checkout {
  const navigate = useNavigate();
  const { status } = useSession();
  const { busy, problem, run } = useBillingRequest();
  const [chosen, setChosen] = useState<PaidPlan>();

  const start: Checkout['start'] = async (plan, terms) => {
    if (status !== 'signed-in') {
      onDone();
      const tab = status === 'expired' ? 'signin' : undefined;
      return navigate({ to: '/auth', search: { ...signUpFor(plan), tab } });
    }
    setChosen(plan);
    const outcome = await run((accountId) => startCheckout(accountId, { planType: plan, ...terms }));
    if (!outcome) return void toast.error('Failed to start upgrade process. Please try again.');
    if (outcome === 'redirect') return;

    onDone();
    const { label } = PLANS[plan];
    if (outcome === 'requested') return navigate({ to: '/dashboard/billing' });
    toast.success(
      outcome === 'trial-started' ? `${label} is yours for ${TRIAL_DAYS} days` : `You are on ${label}`,
    );
  };
  return { loading: busy ? chosen : undefined, problem, start };
}

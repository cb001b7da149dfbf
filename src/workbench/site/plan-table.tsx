import { Link } from '@tanstack/react-router';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Subscription } from '../../domain/documents/subscription.ts';
import { PLAN_IDS, PLANS, type PlanId, planInForce } from '../../domain/plans.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { MoveLabel } from '../allowance/move-label.tsx';
import { PlanCard } from '../allowance/plan-card.tsx';
import { moveTo, signUpFor } from '../allowance/plan-choice.ts';
import { RatesNote } from '../currency/price.tsx';
import { LookImage } from './look-image.tsx';

/** A visitor's browser opens no database just to read the prices. */
function useSubscription(accountId: string | undefined): Subscription | null | undefined {
  const [known, setKnown] = useState<{ accountId: string; subscription: Subscription | null }>();
  useEffect(() => {
    if (!accountId) return;
    const watching = import('./watch-plan.ts')
      .then(({ watchPlan }) => watchPlan((subscription) => setKnown({ accountId, subscription })))
      // The prices stand without it.
      .catch(() => undefined);
    return () => void watching.then((stop) => stop?.());
  }, [accountId]);
  return known?.accountId === accountId ? known?.subscription : undefined;
}

/** `children` is its heading. */
export function PlanTable({ children }: { children: ReactNode }): ReactElement {
  const { account } = useSession();
  const subscription = useSubscription(account?.id);
  const hers = subscription === undefined ? undefined : planInForce(subscription);
  return (
    <div className="grid gap-x-10 xl:grid-cols-[3fr_7fr]">
      <div className="relative max-xl:hidden">
        <LookImage
          look="minimalist-chic"
          view="model-back"
          sizes="36rem"
          className="absolute inset-0 size-full rounded-t-full"
        />
      </div>
      <div>
        {children}
        <ul className="grid gap-4 md:grid-cols-3">
          {PLAN_IDS.map((plan) => (
            <PlanCard key={plan} plan={plan} isHers={plan === hers}>
              {account ? <HerLink plan={plan} subscription={subscription} /> : <VisitorLink plan={plan} />}
            </PlanCard>
          ))}
        </ul>
        <div className="mt-6 max-w-3xl space-y-2 text-sm leading-relaxed text-muted">
          <p>Plans run by the month, and you can stop at any time. Each account has one free trial.</p>
          <RatesNote />
        </div>
      </div>
    </div>
  );
}

const OUTLINE = buttonClass('outline', 'mt-5');

function VisitorLink({ plan }: { plan: PlanId }): ReactElement {
  return plan === 'free' ? (
    <Link to="/auth" search={{ tab: 'signup', redirect: '/design' }} className={buttonClass('solid', 'mt-5')}>
      Sign Up Free
    </Link>
  ) : (
    <Link to="/auth" search={signUpFor(plan)} className={OUTLINE}>
      <MoveLabel plan={plan} move="trial" />
    </Link>
  );
}

/** Until her subscription is known, no trial is promised. */
function HerLink({ plan, subscription }: { plan: PlanId; subscription?: Subscription | null }): ReactElement {
  const hers = planInForce(subscription ?? null);
  if (plan === 'free' || plan === hers) {
    return (
      <Link to="/dashboard/billing" className={OUTLINE}>
        {hers === 'free' ? 'See what is left' : plan === hers ? 'Manage your plan' : 'Return to Free'}
      </Link>
    );
  }
  return (
    <Link to="/dashboard/billing" search={{ upgrade: plan }} className={OUTLINE}>
      {subscription === undefined ? (
        `Choose ${PLANS[plan].label}`
      ) : (
        <MoveLabel plan={plan} move={moveTo(plan, subscription)} />
      )}
    </Link>
  );
}

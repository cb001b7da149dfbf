import { Link } from '@tanstack/react-router';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { PLAN_IDS, PLANS, type PlanId } from '../../domain/plans.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PlanCard } from '../allowance/plan-card.tsx';
import { HOW_TO_CHANGE_PLAN } from '../allowance/plan-words.ts';
import { RatesNote } from '../currency/price.tsx';
import { LookImage } from './look-image.tsx';

/** A visitor's browser opens no database just to read the prices. */
function useHerPlan(accountId: string | undefined): PlanId | undefined {
  const [known, setKnown] = useState<{ accountId: string; plan: PlanId }>();
  useEffect(() => {
    if (!accountId) return;
    const watching = import('./watch-plan.ts')
      .then(({ watchPlan }) => watchPlan((plan) => setKnown({ accountId, plan })))
      // The prices stand without it.
      .catch(() => undefined);
    return () => void watching.then((stop) => stop?.());
  }, [accountId]);
  return known?.accountId === accountId ? known?.plan : undefined;
}

/** `children` is its heading. */
export function PlanTable({ children }: { children: ReactNode }): ReactElement {
  const { account } = useSession();
  const hers = useHerPlan(account?.id);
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
              <PlanLink plan={plan} isHers={plan === hers} isVisitor={!account} />
            </PlanCard>
          ))}
        </ul>
        <div className="mt-6 max-w-3xl space-y-2 text-sm leading-relaxed text-muted">
          <p>{HOW_TO_CHANGE_PLAN}</p>
          <RatesNote />
        </div>
      </div>
    </div>
  );
}

function PlanLink({
  plan,
  isHers,
  isVisitor,
}: {
  plan: PlanId;
  isHers: boolean;
  isVisitor: boolean;
}): ReactElement {
  const className = buttonClass(plan === 'free' && isVisitor ? 'solid' : 'outline', 'mt-5');
  if (isHers)
    return (
      <Link to="/account" className={className}>
        See what is left
      </Link>
    );
  if (plan === 'free') {
    return isVisitor ? (
      <Link to="/auth" search={{ tab: 'signup', redirect: '/design' }} className={className}>
        Sign Up Free
      </Link>
    ) : (
      <Link to="/design" className={className}>
        Open the studio
      </Link>
    );
  }
  const label = `Ask for ${PLANS[plan].label}`;
  return isVisitor ? (
    <Link to="/auth" search={{ upgrade: plan, redirect: '/contact' }} className={className}>
      {label}
    </Link>
  ) : (
    <Link to="/contact" className={className}>
      {label}
    </Link>
  );
}

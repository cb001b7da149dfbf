import type { ReactNode } from 'react';
import { TRIAL_DAYS } from '../../domain/billing.ts';
import { PLANS } from '../../domain/plans.ts';
import type { PaidPlan, PlanMove } from './plan-choice.ts';

const VERBS = { upgrade: 'Upgrade to', downgrade: 'Downgrade to', same: 'Keep' } as const;

/** The words on a plan's button. */
export function MoveLabel({ plan, move }: { plan: PaidPlan; move: PlanMove }): ReactNode {
  const { label } = PLANS[plan];
  if (move !== 'trial') return `${VERBS[move]} ${label}`;
  return (
    <>
      {`Start ${TRIAL_DAYS}-Day Free Trial`}
      <span className="sr-only"> of {label}</span>
    </>
  );
}

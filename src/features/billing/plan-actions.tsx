import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { isOnStripe } from '../../domain/billing.ts';
import { isPaid } from '../../domain/plans.ts';
import type { Billing } from '../../local/store/usage.ts';
import { buttonClass } from '../../ui/button.tsx';
import { MoveLabel } from '../../workbench/allowance/move-label.tsx';
import { moveTo, PAID_PLANS } from '../../workbench/allowance/plan-choice.ts';
import { isRenewable } from './is-renewable.ts';
import { latestRequest } from './latest-request.ts';
import { PortalButton } from './portal-button.tsx';

/** The likeliest next step: Stripe's portal, or the checkout of the plan she has or last had. */
export function PlanActions({ subscription, statement }: Billing): ReactElement | null {
  if (isOnStripe(subscription)) return <PortalButton>Manage or cancel</PortalButton>;
  if (latestRequest(statement)?.status === 'pending') return null;
  if (isPaid(subscription) && !isRenewable(subscription)) return null;
  const plan = PAID_PLANS.find((each) => each === subscription?.plan) ?? 'basic_9_90';
  return (
    <Link
      to="/dashboard/billing"
      search={{ upgrade: plan }}
      resetScroll={false}
      className={buttonClass('solid')}
    >
      <MoveLabel plan={plan} move={moveTo(plan, subscription)} />
    </Link>
  );
}

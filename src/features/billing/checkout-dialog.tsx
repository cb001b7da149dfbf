import type { ReactElement } from 'react';
import { isOnStripe } from '../../domain/billing.ts';
import type { Subscription } from '../../domain/documents/subscription.ts';
import { PLANS, planInForce } from '../../domain/plans.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { describeStanding } from '../../workbench/allowance/describe-standing.ts';
import { moveTo, type PaidPlan } from '../../workbench/allowance/plan-choice.ts';
import { PlanOffers } from '../../workbench/allowance/plan-offers.tsx';
import { isRenewable } from './is-renewable.ts';
import { PortalButton } from './portal-button.tsx';

const TITLES = { trial: 'Try', upgrade: 'Upgrade to', downgrade: 'Downgrade to', same: 'Keep' } as const;

interface CheckoutDialogProps {
  plan: PaidPlan;
  subscription: Subscription | null;
  onClose: () => void;
}

export function CheckoutDialog({ plan, subscription, onClose }: CheckoutDialogProps): ReactElement {
  const { label } = PLANS[plan];
  const move = moveTo(plan, subscription);
  const standing = describeStanding(subscription) ?? `You are on ${PLANS[planInForce(subscription)].label}.`;
  const isOverdue = isOnStripe(subscription) && subscription?.status === 'past_due';

  if (isOverdue || (move === 'same' && !isRenewable(subscription))) {
    return (
      <Dialog
        title={isOverdue ? 'A payment comes first' : `You already have ${label}`}
        description={standing}
        onClose={onClose}
      >
        {isOnStripe(subscription) && (
          <div className="mt-6">
            <PortalButton>Manage subscription</PortalButton>
          </div>
        )}
      </Dialog>
    );
  }
  return (
    <Dialog title={`${TITLES[move]} ${label}`} description={standing} onClose={onClose}>
      <PlanOffers plans={[plan]} onDone={onClose} />
    </Dialog>
  );
}

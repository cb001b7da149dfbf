import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { isPaid, PLANS } from '../../domain/plans.ts';
import { useBilling } from '../../local/hooks/use-billing.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';

/** The address that Stripe sends her back to proves nothing, so good news waits for her subscription to change. */
export function CheckoutReturn({
  outcome,
}: {
  outcome: 'success' | 'canceled' | undefined;
}): ReactElement | null {
  const billing = useBilling();
  if (!outcome || !billing) return null;
  if (outcome === 'canceled') {
    return (
      <Notice tone="note" title="Checkout canceled" className="mb-7">
        Nothing was charged, and your plan is as it was.
      </Notice>
    );
  }

  const { subscription } = billing;
  if (subscription?.provider !== 'stripe' || !isPaid(subscription)) {
    return (
      <Notice tone="note" title="Waiting for Stripe to confirm" className="mb-7">
        Your plan changes here as soon as we hear, usually within a minute. There is no need to pay again, or
        to keep this page open.
      </Notice>
    );
  }
  return (
    <Notice tone="note" title={`Welcome to ${PLANS[subscription.plan].label}`} className="mb-7">
      Stripe has confirmed your plan.{' '}
      <Link to="/design" className={buttonClass('link')}>
        Open the studio
      </Link>
    </Notice>
  );
}

import type { ReactElement } from 'react';
import { isOnStripe } from '../../domain/billing.ts';
import type { Payment } from '../../domain/documents/statement.ts';
import { formatMoney } from '../../domain/money.ts';
import { PLANS } from '../../domain/plans.ts';
import { withdrawRequest } from '../../local/api/billing-api.ts';
import type { Billing } from '../../local/store/usage.ts';
import { Notice } from '../../ui/notice.tsx';
import { BillingButton } from './billing-button.tsx';
import { latestRequest } from './latest-request.ts';
import { PortalButton } from './portal-button.tsx';

const ACTIONS = 'mt-4 flex flex-wrap gap-2.5';

/** What waits on her: a card that failed, or a request to pay. */
export function PaymentNotices({ subscription, statement }: Billing): ReactElement | null {
  if (isOnStripe(subscription) && subscription?.status === 'past_due') {
    return (
      <Notice tone="problem" title="Your last payment failed" className="mb-7">
        You have the Free plan's allowance until it is paid, and all your designs are safe. Stripe will try
        again, or you can give another card and have {PLANS[subscription.plan].label} back now.
        <div className={ACTIONS}>
          <PortalButton>Update your card</PortalButton>
        </div>
      </Notice>
    );
  }
  const request = latestRequest(statement);
  return request?.status === 'pending' ? <HowToPay request={request} /> : null;
}

function HowToPay({ request }: { request: Payment }): ReactElement {
  const { description, number, note, credit, currency } = request;
  return (
    <section
      aria-labelledby="how-to-pay"
      className="mb-7 grid gap-x-16 gap-y-6 border border-ink bg-card p-6 md:p-10 lg:grid-cols-[1fr_2fr]"
    >
      <div>
        <h2 id="how-to-pay" className="eyebrow text-accent">
          Waiting for your payment
        </h2>
        <p className="headline mt-3 text-5xl">{formatMoney(request)}</p>
        <p className="mt-2 text-sm text-muted">
          {description}
          {credit > 0 && `, after ${formatMoney({ amount: credit, currency })} of credit`}
        </p>
      </div>
      <div className="max-w-2xl text-sm leading-relaxed">
        <p className="wrap-anywhere whitespace-pre-line">{note}</p>
        <p className="mt-3">
          Quote <strong className="font-medium select-all">{number}</strong> when you pay. No card is charged
          here: your plan changes when our staff confirm that the money has arrived.
        </p>
        <div className={ACTIONS}>
          <BillingButton
            look="outline"
            request={withdrawRequest}
            done="Request withdrawn"
            failed="Failed to withdraw your request"
          >
            Withdraw request
          </BillingButton>
        </div>
      </div>
    </section>
  );
}

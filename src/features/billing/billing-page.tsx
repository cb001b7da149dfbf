import type { ReactElement } from 'react';
import { useBilling } from '../../local/hooks/use-billing.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { PAID_PLANS } from '../../workbench/allowance/plan-choice.ts';
import { PlanUsage } from '../../workbench/allowance/plan-usage.tsx';
import { CheckoutDialog } from './checkout-dialog.tsx';
import { Credits } from './credits.tsx';
import { CurrencyLock } from './currency-lock.tsx';
import { Invoices } from './invoices.tsx';
import { PaymentNotices } from './payment-notices.tsx';
import { PlanActions } from './plan-actions.tsx';

interface BillingPageProps {
  /** A plan's id opens its checkout step, which `onClose` leaves. */
  upgrade: string | undefined;
  onClose: () => void;
}

export function BillingPage({ upgrade, onClose }: BillingPageProps): ReactElement {
  const billing = useBilling();
  const online = useOnline();
  if (!billing) return <PageLoading />;

  const { subscription, statement } = billing;
  const wanted = PAID_PLANS.find((plan) => plan === upgrade);
  return (
    <>
      <PageHeading
        title="Billing"
        lead={
          online
            ? 'Your plan, what is left of it, and what you have paid.'
            : 'This is how things stood when you were last online. Changing or paying for a plan needs a connection.'
        }
      />
      <PaymentNotices {...billing} />
      <PlanUsage>
        <PlanActions {...billing} />
      </PlanUsage>
      <CurrencyLock subscription={subscription} />
      <div className="mt-14 grid items-start gap-x-16 gap-y-14 md:mt-20 lg:grid-cols-[2fr_1fr]">
        <Invoices payments={statement.payments} />
        <Credits {...billing} />
      </div>
      {wanted && <CheckoutDialog plan={wanted} subscription={subscription} onClose={onClose} />}
    </>
  );
}

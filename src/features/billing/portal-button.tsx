import type { ReactElement, ReactNode } from 'react';
import { openPortal } from '../../local/api/billing-api.ts';
import { BillingButton } from './billing-button.tsx';

/** Leads to Stripe's pages, where she changes her card or plan, or cancels. */
export function PortalButton({ children }: { children: ReactNode }): ReactElement {
  return (
    <BillingButton request={openPortal} failed="Failed to create customer portal session">
      {children}
    </BillingButton>
  );
}

import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { buttonClass } from '../../ui/button.tsx';
import { PlanUsage } from '../../workbench/allowance/plan-usage.tsx';

/** Her plan, for a page other than Billing. */
export function PlanSection(): ReactElement {
  return (
    <PlanUsage>
      <Link to="/dashboard/billing" className={buttonClass('link')}>
        Billing and invoices
      </Link>
    </PlanUsage>
  );
}

import type { ReactElement } from 'react';
import { PageHeading } from '../../ui/page-heading.tsx';
import { HOW_TO_CHANGE_PLAN } from '../../workbench/allowance/plan-words.ts';
import { PlanUsage } from './plan-usage.tsx';

export function BillingPage(): ReactElement {
  return (
    <>
      <PageHeading title="Billing" lead={HOW_TO_CHANGE_PLAN} />
      <PlanUsage />
    </>
  );
}

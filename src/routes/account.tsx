import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { AccountPage } from '../features/account/account-page.tsx';
import { CheckoutReturn } from '../features/billing/checkout-return.tsx';
import { PlanSection } from '../features/billing/plan-section.tsx';
import { DashboardLayout } from '../features/library/dashboard-layout.tsx';
import { DesignBrowser } from '../features/library/design-browser.tsx';
import { designQuerySchema } from '../features/library/design-query.ts';
import { flagParams } from '../ui/flag-params.ts';
import { textParams } from '../ui/text-params.ts';
import { Settings } from './-settings.tsx';

export const Route = createFileRoute('/account')({
  validateSearch: (search: Record<string, unknown>) => ({
    ...textParams('tab', 'q', 'category', 'sort')(search),
    ...flagParams('success', 'canceled')(search),
  }),
  component: AccountRoute,
});

function AccountRoute(): ReactElement {
  const { tab, success, canceled, ...query } = Route.useSearch();
  const navigate = Route.useNavigate();
  const inPlace = { replace: true, resetScroll: false };
  return (
    <DashboardLayout>
      <AccountPage
        tab={tab === 'designs' ? tab : undefined}
        onTab={(next) => navigate({ search: { tab: next }, ...inPlace })}
        designs={
          <DesignBrowser
            query={designQuerySchema.parse(query)}
            onQuery={(change) => navigate({ search: (search) => ({ ...search, ...change }), ...inPlace })}
          />
        }
      >
        <CheckoutReturn outcome={(success && 'success') || (canceled && 'canceled')} />
        <PlanSection />
        <Settings />
      </AccountPage>
    </DashboardLayout>
  );
}

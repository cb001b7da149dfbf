import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { BillingPage } from '../features/billing/billing-page.tsx';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/dashboard/billing')({
  validateSearch: textParams('upgrade'),
  component: BillingRoute,
});

function BillingRoute(): ReactElement {
  const { upgrade } = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <BillingPage
      upgrade={upgrade}
      onClose={() => navigate({ search: {}, replace: true, resetScroll: false })}
    />
  );
}

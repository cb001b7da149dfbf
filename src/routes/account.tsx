import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { AccountPage } from '../features/library/account-page.tsx';
import { DashboardLayout } from '../features/library/dashboard-layout.tsx';
import { designQuerySchema } from '../features/library/design-query.ts';

export const Route = createFileRoute('/account')({
  validateSearch: designQuerySchema.extend({ tab: z.literal('designs').optional().catch(undefined) }),
  component: AccountRoute,
});

function AccountRoute(): ReactElement {
  const { tab, ...query } = Route.useSearch();
  const navigate = Route.useNavigate();
  const inPlace = { replace: true, resetScroll: false };
  return (
    <DashboardLayout>
      <AccountPage
        tab={tab}
        query={query}
        onTab={(next) => navigate({ search: { tab: next }, ...inPlace })}
        onQuery={(change) => navigate({ search: (search) => ({ ...search, ...change }), ...inPlace })}
      />
    </DashboardLayout>
  );
}

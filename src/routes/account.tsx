import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { AccountPage } from '../features/library/account-page.tsx';
import { DashboardLayout } from '../features/library/dashboard-layout.tsx';
import { designQuerySchema } from '../features/library/design-query.ts';
import { PublicProfileSection } from '../features/profile/public-profile-section.tsx';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/account')({
  validateSearch: textParams('tab', 'q', 'category', 'sort'),
  component: AccountRoute,
});

function AccountRoute(): ReactElement {
  const { tab, ...query } = Route.useSearch();
  const navigate = Route.useNavigate();
  const inPlace = { replace: true, resetScroll: false };
  return (
    <DashboardLayout>
      <AccountPage
        tab={tab === 'designs' ? tab : undefined}
        query={designQuerySchema.parse(query)}
        onTab={(next) => navigate({ search: { tab: next }, ...inPlace })}
        onQuery={(change) => navigate({ search: (search) => ({ ...search, ...change }), ...inPlace })}
      >
        <PublicProfileSection />
      </AccountPage>
    </DashboardLayout>
  );
}

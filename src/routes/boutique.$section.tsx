import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { DevicesSection } from '../features/account/devices-section.tsx';
import { BoutiquePage } from '../features/boutique/boutique-page.tsx';
import { RecordPage } from '../features/boutique/record/record-page.tsx';
import { SummaryPage } from '../features/boutique/record/summary-page.tsx';
import { SettingsPage } from '../features/boutique/settings/settings-page.tsx';
import { StylesPage } from '../features/boutique/styles/styles-page.tsx';
import { OfflineControl } from '../features/install/offline-control.tsx';
import { NoticeList } from '../features/notices/notice-list.tsx';
import { NotFoundPage } from '../features/shell/not-found-page.tsx';
import { useSession } from '../local/hooks/use-session.ts';
import type { ShopStore } from '../local/store/shop-store.ts';

// One route for them all, since each route adds to what every page loads.
export const Route = createFileRoute('/boutique/$section')({ component: SectionRoute });

function SectionRoute(): ReactElement {
  const { section } = Route.useParams();
  const accountId = useSession().account?.id ?? '';

  function pageOf(shop: ShopStore): ReactElement {
    if (section === 'client') return <RecordPage shop={shop} notices={<NoticeList />} />;
    if (section === 'summary') return <SummaryPage />;
    if (section === 'styles') return <StylesPage shop={shop} />;
    if (section !== 'settings') return <NotFoundPage />;
    return (
      <SettingsPage
        shop={shop}
        offline={<OfflineControl />}
        tablets={<DevicesSection accountId={accountId} />}
      />
    );
  }

  return <BoutiquePage>{pageOf}</BoutiquePage>;
}

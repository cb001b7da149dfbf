import { createRootRoute, Outlet } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { DeviceSections } from '../features/install/device-sections.tsx';
import { useUpdateOffer } from '../features/install/use-update-offer.ts';
import { BackupSection } from '../features/recovery/backup-section.tsx';
import { StorageFaultBanner } from '../features/recovery/storage-fault-banner.tsx';
import { LogInLink, SessionExpiry } from '../features/session/session-expiry.tsx';
import { AppShell } from '../features/shell/app-shell.tsx';
import { SyncIndicator } from '../features/sync/sync-indicator.tsx';
import { buttonClass } from '../ui/button.tsx';
import { UpgradeDialog } from '../workbench/allowance/upgrade-dialog.tsx';

export const Route = createRootRoute({ component: RootRoute });

function RootRoute(): ReactElement {
  useUpdateOffer();
  return (
    <AppShell
      banners={
        <>
          <StorageFaultBanner />
          <SessionExpiry />
        </>
      }
      indicator={
        <SyncIndicator logIn={<LogInLink className={buttonClass('solid', 'mt-5 w-full')} />}>
          <DeviceSections />
          <BackupSection />
        </SyncIndicator>
      }
    >
      <Outlet />
      <UpgradeDialog />
    </AppShell>
  );
}

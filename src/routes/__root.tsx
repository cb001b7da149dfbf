import { createRootRouteWithContext, Outlet, useLocation } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { isServerDrawn } from '../domain/metadata/pages.ts';
import { useUpdateOffer } from '../features/install/use-update-offer.ts';
import { SiteSearch } from '../features/search/site-search.tsx';
import { AppShell } from '../features/shell/app-shell.tsx';
import { useSession } from '../local/hooks/use-session.ts';
import { useStorageFault } from '../local/hooks/use-storage.ts';
import { LazyToaster } from '../ui/lazy-toasts.tsx';
import { useModule } from '../ui/use-module.ts';

export const Route = createRootRouteWithContext<{ opensOnLanding: boolean }>()({ component: RootRoute });

const loadWorkspace = (): Promise<typeof import('./-workspace.tsx')> => import('./-workspace.tsx');
const loadTablet = (): Promise<typeof import('./-tablet.tsx')> => import('./-tablet.tsx');

function RootRoute(): ReactNode {
  const isInApp = useLocation({ select: ({ pathname }) => !isServerDrawn(pathname) });
  const isConfirming = useLocation({ select: ({ search }) => 'awaitingConfirmation' in search });
  const { account } = useSession();
  const fault = useStorageFault();
  // A visitor who is only reading has no work, so nothing to be told of it.
  const hasWork = isInApp || isConfirming || account !== null || fault !== null;
  const workspace = useModule(loadWorkspace, hasWork);
  const isBoutique = account?.role === 'boutique';
  const tablet = useModule(loadTablet, isBoutique);
  const [isSearching, setSearching] = useState(false);
  useUpdateOffer();

  const site = (
    <AppShell
      banners={workspace && <workspace.Banners />}
      indicator={workspace && <workspace.Indicator />}
      onSearch={() => setSearching(true)}
    >
      <Outlet />
      {workspace && <workspace.Dialogs />}
      <SiteSearch open={isSearching} onOpenChange={setSearching} />
      <LazyToaster eager={hasWork} />
    </AppShell>
  );
  return isBoutique ? tablet && <tablet.Tablet site={site} /> : site;
}

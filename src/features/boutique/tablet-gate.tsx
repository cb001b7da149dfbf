import { CatchBoundary, Navigate, useRouterState } from '@tanstack/react-router';
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useSyncExternalStore } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { useTablet } from '../../local/hooks/use-shop.ts';
import { changeClient, followTablet } from '../../local/tablet/change-client.ts';
import { followShop, type ShopProfile, shopProfile } from '../../local/tablet/shop-profile.ts';
import { changeTablet, getTablet, pageClientId } from '../../local/tablet/tablet-state.ts';
import { PageLoading } from '../../ui/spinner.tsx';
import { FirstPinScreen } from './lock/first-pin-screen.tsx';
import { LockScreen } from './lock/lock-screen.tsx';
import { SignedOutScreen, WaitingForShop, WithStaffScreen } from './lock/standby-screens.tsx';
import { setAccess, useIdleLock } from './lock/use-idle-lock.ts';
import { Upkeep } from './upkeep.tsx';
import { isForSigningIn, isOpenToClients, viewOf } from './view-of.ts';

interface TabletGateProps {
  /** The page in the site's own shell. */
  site: ReactNode;
  /** The page in the boutique's frame. */
  framed: (shopName: string) => ReactNode;
  /** The page with no way to any other. */
  bare: ReactNode;
}

/** Stands before every page of a boutique's account, and decides what whoever holds the tablet may see. */
export function TabletGate(props: TabletGateProps): ReactNode {
  const { status, account } = useSession();
  const accountId = account?.id ?? '';
  const known = useSyncExternalStore(shopProfile.subscribe, shopProfile.get);
  const shop = known?.accountId === accountId ? known : undefined;
  const { clientId } = useTablet();
  useEffect(followTablet, []);
  useEffect(() => {
    const following = followShop(accountId);
    return () => following.unsubscribe();
  }, [accountId]);

  // The next client's page is on its way.
  if (clientId !== pageClientId()) return <PageLoading />;
  if (status === 'expired') return <SignedOut page={props.bare} />;
  if (!shop) return <WaitingForShop />;
  if (!shop.isOpen) return <NoShop site={props.site} />;
  return (
    <>
      <CatchBoundary getResetKey={() => accountId} errorComponent={() => null}>
        <Upkeep />
      </CatchBoundary>
      {shop.pin ? <OpenShop shop={shop} {...props} /> : <FirstPinScreen shop={shop} />}
    </>
  );
}

function OpenShop({ shop, site, framed }: TabletGateProps & { shop: ShopProfile }): ReactNode {
  const { pathname, href, shownPath } = usePlace();
  const tablet = useTablet();
  const view = viewOf(tablet, pathname);
  useIdleLock(shop.idleMinutes, view !== 'locked');
  // Only on arriving, or a tab left on the studio would take the tablet back whenever staff unlocked another.
  useLayoutEffect(() => {
    if (viewOf(getTablet(), pathname) === 'hand-back') setAccess('client');
  }, [pathname]);
  useEffect(() => {
    if (view === 'leave-client') void changeClient({ clientId: null }, href);
  }, [view, href]);

  if (view === 'locked' || view === 'staff-only') return <LockScreen key={view} shop={shop} view={view} />;
  if (view === 'to-studio') return <Navigate to="/design" replace />;
  if (view === 'hand-back') return <WithStaffScreen shopName={shop.name} />;
  if (view === 'site') return site;
  const isSafe = tablet.access === 'staff' || isOpenToClients(shownPath);
  return view === 'frame' && isSafe ? framed(shop.name) : <PageLoading />;
}

/** It may be a lost tablet, so the PIN opens nothing. */
function SignedOut({ page }: { page: ReactNode }): ReactNode {
  const { pathname, href, shownPath } = usePlace();
  const { clientId } = useTablet();
  useLayoutEffect(() => setAccess('locked'), []);
  useEffect(() => {
    if (clientId !== null) void changeClient({ clientId: null }, href);
  }, [clientId, href]);
  return clientId === null && isForSigningIn(pathname) && isForSigningIn(shownPath) ? (
    page
  ) : (
    <SignedOutScreen />
  );
}

function NoShop({ site }: { site: ReactNode }): ReactElement {
  const { clientId } = useTablet();
  useEffect(() => {
    changeTablet({ access: 'staff', appointment: null });
    if (clientId !== null) void changeClient({ clientId: null }, '/dashboard');
  }, [clientId]);
  return <>{clientId === null && site}</>;
}

/** The address changes first, while the page before it is still the one that would be drawn. */
function usePlace(): { pathname: string; href: string; shownPath: string } {
  const { location, matches } = useRouterState();
  return { pathname: location.pathname, href: location.href, shownPath: matches.at(-1)?.pathname ?? '' };
}

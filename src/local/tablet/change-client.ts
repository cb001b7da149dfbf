import { forgetSharedPhotos } from '../device/shared-photos.ts';
import { flushEveryTab } from '../flush-tabs.ts';
import { getSession, onSessionChange } from '../session/session-state.ts';
import { rememberShop } from './shop-profile.ts';
import {
  changeTablet,
  forgetTablet,
  getTablet,
  pageClientId,
  rereadTablet,
  TABLET_KEY,
  type TabletState,
} from './tablet-state.ts';

/** Loads `href` afresh for another client, or for the shop itself. Every other tab follows. */
export async function changeClient(
  changes: Partial<TabletState> & Pick<TabletState, 'clientId'>,
  href: string,
): Promise<void> {
  await flushEveryTab();
  await forgetSharedPhotos().catch(() => undefined);
  changeTablet(changes);
  location.replace(href);
}

function catchUp(): void {
  rereadTablet();
  const { clientId, access } = getTablet();
  if (clientId !== pageClientId()) location.replace(access === 'staff' ? '/boutique' : '/design');
}

/** Keeps this page from outliving its client: in another tab, or in the browser's back/forward cache. */
export function followTablet(): () => void {
  const following = new AbortController();
  const options = { signal: following.signal };
  addEventListener('storage', ({ key }) => (key === null || key === TABLET_KEY) && catchUp(), options);
  document.addEventListener('visibilitychange', () => document.hidden || catchUp(), options);
  addEventListener(
    'pagehide',
    ({ persisted }) => document.body.toggleAttribute('hidden', persisted),
    options,
  );
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload(), options);
  const stopFollowingSession = onSessionChange(() => {
    if (getSession().account) return;
    forgetTablet();
    rememberShop(undefined);
  });
  return () => {
    following.abort();
    stopFollowingSession();
  };
}

import { type ReactElement, useSyncExternalStore } from 'react';
import { UNLOCK_PATH } from '../../domain/site-settings.ts';
import { siteLocked } from '../../local/site-settings.ts';
import { BANNER_ACTION, Banner } from '../../ui/banner.tsx';

/** The installed app opens from the device, so it can be running without the site's password. */
export function LockedBanner(): ReactElement | null {
  if (!useSyncExternalStore(siteLocked.subscribe, siteLocked.get, () => false)) return null;
  return (
    <Banner>
      <p>This site now needs its password. Your work is kept on this device.</p>
      <a href={`${UNLOCK_PATH}?next=${encodeURIComponent(location.pathname)}`} className={BANNER_ACTION}>
        Enter the password
      </a>
    </Banner>
  );
}

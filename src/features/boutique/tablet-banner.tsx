import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { BANNER_ACTION, Banner } from '../../ui/banner.tsx';

/** The way back to the boutique's frame from the rest of the site. */
export function TabletBanner(): ReactElement | null {
  if (useSession().account?.role !== 'boutique') return null;
  return (
    <Banner>
      <p>You are in the shop's own account. Start an appointment before a client uses this device.</p>
      <Link to="/boutique" className={BANNER_ACTION}>
        Clients
      </Link>
    </Banner>
  );
}

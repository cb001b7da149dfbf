import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { BANNER_ACTION, Banner } from '../../ui/banner.tsx';

/** Facebook may give no address. She is asked until she adds one, and can design meanwhile. */
export function MissingEmailBanner(): ReactElement | null {
  const { status, account } = useSession();
  if (status !== 'signed-in' || account.email) return null;
  return (
    <Banner>
      <p className="max-sm:-mb-3">Your account has no email, so we can't reach you.</p>
      <Link to="/dashboard/profile" className={BANNER_ACTION}>
        Add your email
      </Link>
    </Banner>
  );
}

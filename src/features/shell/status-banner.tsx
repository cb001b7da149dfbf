import { Link, useLocation } from '@tanstack/react-router';
import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { useOnline } from '../../ui/use-online.ts';

const BANNER = 'on-dark flex items-center justify-center gap-2.5 bg-ink px-5 text-xs';

export function StatusBanner(): ReactElement {
  const online = useOnline();
  const { status } = useSession();
  const { pathname, href } = useLocation();
  return (
    <div role="status">
      {!online && (
        <p className={`${BANNER} py-2`}>
          <CloudOff aria-hidden className="size-3.5 shrink-0" />
          You're offline. Your work is kept on this device.
        </p>
      )}
      {online && status === 'expired' && pathname !== '/auth' && (
        <p className={BANNER}>
          Your session has expired. Your work is kept on this device.
          <Link
            to="/auth"
            search={{ reason: 'session_expired', returnTo: href }}
            className="shrink-0 py-3.5 underline underline-offset-4"
          >
            Log In to Continue
          </Link>
        </p>
      )}
    </div>
  );
}

import { Link, useLocation } from '@tanstack/react-router';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { checkSession } from '../../local/session/session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { useOnline } from '../../ui/use-online.ts';

/** Spares others the console's code, and says why they can't come in. It is the server that guards the data. */
export function AdminGate({ children }: { children: (adminId: string) => ReactNode }): ReactNode {
  const { status, account } = useSession();
  const online = useOnline();
  const { href } = useLocation();
  // The role that the device remembers may be out of date, either way.
  const [isChecked, setChecked] = useState(false);
  useEffect(() => {
    if (online) void checkSession().then(() => setChecked(true));
  }, [online]);

  if (!isChecked) return online ? <PageLoading /> : <Offline />;
  if (status === 'signed-in' && account.role === 'admin') return children(account.id);
  if (status === 'signed-in') {
    return (
      <MessagePage
        title="This is for staff only"
        actions={
          <Link to="/dashboard" className={buttonClass('solid')}>
            Go to your dashboard
          </Link>
        }
      >
        You are signed in as {account.email || account.name}. If you work here, ask an admin to give this
        account the role.
      </MessagePage>
    );
  }
  return (
    <MessagePage
      eyebrow="Admin"
      title={status === 'expired' ? 'Your session has expired' : 'Please sign in'}
      actions={
        <Link to="/auth" search={{ redirect: href }} className={buttonClass('solid')}>
          Sign In
        </Link>
      }
    >
      These pages are for staff. Sign in, and you will come back to this one.
    </MessagePage>
  );
}

function Offline(): ReactElement {
  return (
    <MessagePage
      eyebrow="Admin"
      title="You're offline"
      actions={
        <Link to="/design" className={buttonClass('outline')}>
          Open the studio
        </Link>
      }
    >
      Customers' details are never kept on this device. This page will open when you reconnect.
    </MessagePage>
  );
}

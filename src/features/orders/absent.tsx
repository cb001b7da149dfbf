import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { useSyncStatus } from '../../local/hooks/use-sync-status.ts';
import { buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { useOnline } from '../../ui/use-online.ts';

/** An empty device is not an empty account, until it has heard from the server. */
export function useHearing(): 'heard' | 'fetching' | 'cut-off' {
  const sync = useSyncStatus();
  const isSignedIn = useSession().status === 'signed-in';
  const online = useOnline();
  if (!sync) return 'fetching';
  if (sync.caughtUp) return 'heard';
  return online && isSignedIn && sync.reachable ? 'fetching' : 'cut-off';
}

export function Absent({ noun }: { noun: 'quote' | 'order' | 'design' }): ReactElement {
  const hearing = useHearing();
  if (hearing === 'fetching') return <PageLoading />;
  const isDesign = noun === 'design';
  const action = (
    <Link to={isDesign ? '/dashboard/designs' : '/dashboard/orders'} className={buttonClass('solid')}>
      {isDesign ? 'My Designs' : 'My Orders'}
    </Link>
  );
  return (
    <MessagePage title={`That ${noun} isn't here`} actions={action}>
      {isDesign && 'To ask for a quote, open a design and choose Get Quote. '}
      If it is new to this device, it will appear once you are online and signed in to the account that has
      it.
    </MessagePage>
  );
}

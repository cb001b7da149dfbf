import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { useSyncStatus } from '../../local/hooks/use-sync-status.ts';
import { MessagePage } from '../../ui/message-page.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { useOnline } from '../../ui/use-online.ts';

/** For an address that names something which this device does not hold, and which may yet arrive. */
export function NotHere({ noun, actions }: { noun: string; actions: ReactNode }): ReactElement {
  const sync = useSyncStatus();
  const { status } = useSession();
  const canHear = useOnline() && status === 'signed-in' && sync?.reachable;
  if (!sync || (canHear && !sync.caughtUp)) return <PageLoading />;
  return (
    <MessagePage title={`We can't find this ${noun}`} actions={actions}>
      {canHear
        ? 'It may belong to another account.'
        : "It isn't on this device yet. If it is yours, it will appear once you are online and signed in."}
    </MessagePage>
  );
}

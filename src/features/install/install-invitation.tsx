import { type ReactElement, useState } from 'react';
import { useDesigns } from '../../local/hooks/use-designs.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { useSyncStatus } from '../../local/hooks/use-sync-status.ts';
import { declineInstall, hasDeclinedInstall, useInstallWay } from '../../local/offline/install.ts';
import { Button } from '../../ui/button.tsx';
import { InstallControl } from './install-control.tsx';
import { InstallBand } from './take-it-with-you.tsx';

/** Made once she has a gown worth coming back to, and on iOS only when the server has all her work. */
export function InstallInvitation(): ReactElement | null {
  const way = useInstallWay();
  const hasDesign = Boolean(useDesigns(1)?.length);
  const signedIn = useSession().status === 'signed-in';
  const synced = useSyncStatus()?.waiting === 0 && signedIn;
  const [declined, setDeclined] = useState(hasDeclinedInstall);
  if (!way || declined || !hasDesign || (way === 'ios' && !synced)) return null;

  function decline(): void {
    declineInstall();
    setDeclined(true);
  }

  return (
    <InstallBand>
      <InstallControl way={way} />
      <Button look="link" onClick={decline}>
        Not now
      </Button>
    </InstallBand>
  );
}

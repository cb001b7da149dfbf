import type { ReactElement } from 'react';
import { useInstallWay } from '../../local/offline/install.ts';
import { useUpdate } from '../../local/offline/update.ts';
import { Button } from '../../ui/button.tsx';
import { PanelSection } from '../../ui/panel-section.tsx';
import { InstallControl } from './install-control.tsx';
import { OfflineControl } from './offline-control.tsx';
import { updateNow } from './use-update-offer.ts';

/** What the sync panel says about the app itself. */
export function DeviceSections(): ReactElement {
  const way = useInstallWay();
  const update = useUpdate();
  return (
    <>
      <PanelSection title="Offline">
        <OfflineControl />
      </PanelSection>
      {way && (
        <PanelSection title="Install">
          <InstallControl way={way} />
        </PanelSection>
      )}
      {update !== 'none' && (
        <PanelSection title="A new version is ready">
          <Button look="outline" busy={update === 'applying'} onClick={updateNow} className="w-full">
            Update now
          </Button>
        </PanelSection>
      )}
    </>
  );
}

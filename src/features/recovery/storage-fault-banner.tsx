import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { useStorageFault } from '../../local/hooks/use-storage.ts';
import { dismissStorageFault } from '../../local/storage-fault.ts';
import { BANNER_ACTION, Banner } from '../../ui/banner.tsx';
import { downloadWork } from './export-work.tsx';

export function StorageFaultBanner(): ReactElement | null {
  const fault = useStorageFault();
  if (!fault) return null;
  return (
    <Banner alarming={fault.code !== 'storage-cleared'}>
      <p className="max-md:-mb-3 max-md:text-center">{fault.message}</p>
      <div className="flex gap-5">
        <button type="button" onClick={async () => toast(await downloadWork())} className={BANNER_ACTION}>
          Save a copy
        </button>
        <button type="button" onClick={dismissStorageFault} className={BANNER_ACTION}>
          Dismiss
        </button>
      </div>
    </Banner>
  );
}

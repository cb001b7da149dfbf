import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Banner } from '../../ui/banner.tsx';
import { useOnline } from '../../ui/use-online.ts';

export function OfflineBanner(): ReactElement | null {
  if (useOnline()) return null;
  return (
    <Banner>
      <p className="flex items-center gap-2.5">
        <CloudOff aria-hidden className="size-3.5 shrink-0" />
        You're offline. Your work is kept on this device.
      </p>
    </Banner>
  );
}

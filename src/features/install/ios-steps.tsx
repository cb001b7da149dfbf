import { Share, SquarePlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { useSyncStatus } from '../../local/hooks/use-sync-status.ts';

/** An app on an iPhone's Home Screen shares no storage with Safari, so anything unsent would be left behind. */
export function IosSteps(): ReactElement {
  const { brand } = useSiteSettings();
  if (useSyncStatus()?.waiting !== 0) {
    return (
      <p className="text-muted">
        You can add {brand.name} to your Home Screen once your work has synced, so that none is left behind.
      </p>
    );
  }
  const icon = 'mx-0.5 inline size-4 align-text-top text-accent';
  return (
    <ol className="list-inside list-decimal space-y-1.5 marker:text-muted">
      <li>
        Tap <Share aria-hidden className={icon} /> <b className="font-medium">Share</b> in your browser
      </li>
      <li>
        Choose <SquarePlus aria-hidden className={icon} /> <b className="font-medium">Add to Home Screen</b>
      </li>
      <li>Open {brand.name} there and sign in</li>
    </ol>
  );
}

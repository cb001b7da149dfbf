import { useEffect } from 'react';
import { toast } from 'sonner';
import { applyUpdate, reloadSaved, repairApp, useUpdate } from '../../local/offline/update.ts';

const UNTIL_ANSWERED = {
  duration: Number.POSITIVE_INFINITY,
  cancel: { label: 'Later', onClick: (): void => undefined },
};

function explain(error: unknown): void {
  toast.error("We haven't reloaded", { description: error instanceof Error ? error.message : undefined });
}

export function updateNow(): void {
  applyUpdate().catch(explain);
}

function offerReload(): void {
  if (!navigator.onLine) return;
  toast("Part of the studio couldn't be loaded", {
    ...UNTIL_ANSWERED,
    id: 'missing-file',
    description: 'Reloading should bring it back. Your work is kept.',
    action: { label: 'Reload', onClick: () => reloadSaved().catch(explain) },
  });
}

/** Nothing here reloads the page until she says so. */
export function useUpdateOffer(): void {
  const update = useUpdate();

  useEffect(() => {
    if (update === 'none') return;
    const id = showUpdate(update);
    return () => void toast.dismiss(id);
  }, [update]);

  useEffect(() => {
    addEventListener('vite:preloadError', offerReload);
    return () => removeEventListener('vite:preloadError', offerReload);
  }, []);
}

function showUpdate(update: 'ready' | 'applying' | 'stuck'): string | number {
  if (update === 'applying')
    return toast('Saving your work and updating…', { duration: UNTIL_ANSWERED.duration });
  if (update === 'ready') {
    return toast('A new version is ready', {
      ...UNTIL_ANSWERED,
      action: { label: 'Update', onClick: updateNow },
    });
  }
  return toast("The update didn't finish", {
    ...UNTIL_ANSWERED,
    description: 'We can fetch the app afresh. Your work is kept.',
    action: { label: 'Repair', onClick: () => repairApp().catch(explain) },
  });
}

import { useEffect } from 'react';
import { applyUpdate, reloadSaved, repairApp, useUpdate } from '../../local/offline/update.ts';
import { loadToast } from '../../ui/lazy-toasts.tsx';

type Toast = Awaited<ReturnType<typeof loadToast>>;

const UNTIL_ANSWERED = {
  duration: Number.POSITIVE_INFINITY,
  cancel: { label: 'Later', onClick: (): void => undefined },
};

async function explain(error: unknown): Promise<void> {
  const toast = await loadToast();
  toast.error("We haven't reloaded", { description: error instanceof Error ? error.message : undefined });
}

export function updateNow(): void {
  applyUpdate().catch(explain);
}

let isOfferingReload = false;

async function offerReload(): Promise<void> {
  // The toast's own code can be what is missing, and that must not bring us back here.
  if (!navigator.onLine || isOfferingReload) return;
  isOfferingReload = true;
  const toast = await loadToast().catch(() => undefined);
  isOfferingReload = false;
  toast?.("Part of the studio couldn't be loaded", {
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
    const shown = loadToast().then(
      (toast) => ({ toast, id: showUpdate(toast, update) }),
      () => undefined,
    );
    return () => void shown.then((offer) => offer?.toast.dismiss(offer.id));
  }, [update]);

  useEffect(() => {
    addEventListener('vite:preloadError', offerReload);
    return () => removeEventListener('vite:preloadError', offerReload);
  }, []);
}

function showUpdate(toast: Toast, update: 'ready' | 'applying' | 'stuck'): string | number {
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

import { Link } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import type { StoredWearer } from '../../domain/documents/photo.ts';
import { useDesigns } from '../../local/hooks/use-designs.ts';
import { useDraft } from '../../local/hooks/use-draft.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { loadEngine, openWearer } from '../../workbench/engine-access.ts';
import { toFailure } from '../../workbench/failure.ts';
import { keepOutline } from '../../workbench/measurements/keep-outline.ts';

/** For a photo from before her plan began. Reading it may download the models, so it waits to be asked. */
export function ReadPhotoButton({ store }: { store: LocalStore }): ReactElement {
  const [status, setStatus] = useState<{ isBusy?: boolean; problem?: string }>({});
  const wearers = [useDraft()?.draft.wearer, ...(useDesigns() ?? []).map(({ wearer }) => wearer)];
  const latest = wearers.find((wearer) => wearer?.kind === 'photo');

  async function read(stored: StoredWearer): Promise<void> {
    setStatus({ isBusy: true });
    try {
      const [{ readPhoto }, wearer] = await Promise.all([loadEngine(), openWearer(store, stored)]);
      if (wearer.kind === 'photo') await keepOutline(store, stored, (await readPhoto(wearer)).outline);
      setStatus({});
    } catch (error) {
      setStatus({ problem: toFailure(error, "We couldn't read your photo.").message });
    }
  }

  if (!latest) {
    return (
      <Link to="/design" className={buttonClass('outline', 'w-full')}>
        Add a photo
      </Link>
    );
  }
  return (
    <>
      {status.problem && <Notice tone="problem">{status.problem}</Notice>}
      <Button look="outline" busy={status.isBusy} onClick={() => read(latest)} className="w-full">
        Use my photo
      </Button>
    </>
  );
}

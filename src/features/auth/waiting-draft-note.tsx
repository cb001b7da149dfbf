import type { ReactElement } from 'react';
import { useDraft } from '../../local/hooks/use-draft.ts';

/** Tells her that pressing Generate was not in vain. */
export function WaitingDraftNote(): ReactElement {
  const waiting = useDraft()?.draft.generateRequested;
  return (
    <p className="mt-3 min-h-[2lh] text-sm leading-relaxed text-muted">
      {waiting
        ? 'Your design is saved. We will start drawing your gown the moment you are in.'
        : 'An account keeps your designs private, and brings them to every device you use.'}
    </p>
  );
}

import { useMemo, useState } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import { includedFinishKey } from '../../domain/photoreal/commands.ts';
import type { View } from '../../domain/picture.ts';
import { useLatest } from '../../local/hooks/use-latest.ts';
import type { FinishStanding } from '../../local/store/finish-standing.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { allow } from '../allowance/allow.ts';
import { attempt } from '../attempt.ts';
import { askConsent } from './consent.ts';
import { chooseKind } from './picture-kind.ts';
import { requestFinish } from './request-finish.ts';

export interface Finishing {
  /** What the next request costs, in words for her. */
  cost: string;
  isAsking: boolean;
  ask(): void;
  cancel(): void;
}

/** Whether the render or edit that made the current version was counted, and so includes a finish. */
function useWasCounted(store: LocalStore, design: Design): boolean {
  const { id, createdAt, parentId } = currentVersion(design);
  const key = includedFinishKey(design, id);
  const wasCounted = useLatest(useMemo(() => store.usage.watchCounted(key), [store, key]));
  // A duplicate shares its edits' keys with the original, which may have had their finishes.
  const isInherited = parentId !== null && createdAt < design.createdAt;
  return wasCounted === true && !isInherited;
}

/** Asking by hand for the current version's finish. */
export function useFinishing(
  store: LocalStore,
  design: Design,
  finish: FinishStanding | null,
  view: View,
): Finishing {
  const [isAsking, setAsking] = useState(false);
  const wasCounted = useWasCounted(store, design);
  const versionId = design.currentVersionId;
  const again = finish?.phase === 'complete';
  const isIncluded = finish?.isRetryIncluded ?? wasCounted;

  async function ask(): Promise<void> {
    if (!isIncluded && !(await allow(store, 'change-request'))) return;
    if (!(await askConsent(store))) return;
    await requestFinish(store, design, { versionId, view, again });
    chooseKind('photoreal');
  }

  return {
    cost: isIncluded ? 'Uses none of your edits.' : 'Uses one of your edits.',
    isAsking,
    ask(): void {
      if (isAsking) return;
      setAsking(true);
      attempt(ask().finally(() => setAsking(false)));
    },
    cancel: () => attempt(store.finishes.cancel({ designId: design.id, versionId })),
  };
}

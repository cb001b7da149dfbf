import { useMemo } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import type { FinishedSide } from '../../domain/documents/finish.ts';
import type { View } from '../../domain/picture.ts';
import { useLatest } from '../../local/hooks/use-latest.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { knownSiteSettings } from '../../local/site-settings.ts';
import type { FinishStanding } from '../../local/store/finish-standing.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { chosenKind, useChosenKind } from './picture-kind.ts';

/** A version's finish. Null if it has none or no provider is set; undefined while loading. */
export function useFinish(
  store: LocalStore | undefined,
  design: Design | undefined,
  versionId = design?.currentVersionId,
): FinishStanding | null | undefined {
  const isOffered = useSiteSettings().photoreal !== undefined;
  const designId = design?.id;
  const standing = useLatest(
    useMemo(
      () => (isOffered && designId && versionId ? store?.finishes.watch({ designId, versionId }) : undefined),
      [store, isOffered, designId, versionId],
    ),
  );
  return isOffered ? standing : null;
}

/** The current version's, but null while she has chosen the exact pictures. */
export function useChosenFinish(
  store: LocalStore | undefined,
  design: Design | undefined,
): FinishStanding | null | undefined {
  const standing = useFinish(store, design);
  return useChosenKind() === 'photoreal' ? standing : null;
}

/** The photoreal picture of a view, if she has chosen those and the current version has one. */
export async function chosenSide(
  store: LocalStore,
  design: Design,
  view: View,
): Promise<FinishedSide | null> {
  if (!knownSiteSettings().photoreal || chosenKind() === 'exact') return null;
  const standing = await store.finishes.get({ designId: design.id, versionId: design.currentVersionId });
  return standing?.[view] ?? null;
}

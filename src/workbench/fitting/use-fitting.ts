import { useEffect, useSyncExternalStore } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import type { StoredPicture } from '../../domain/documents/stored-picture.ts';
import type { View } from '../../domain/picture.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import type { Failure } from '../failure.ts';
import type { Alteration } from './alterations.ts';
import { type FittingState, fittingFor } from './fitting.ts';

export interface ViewOnShow {
  /** The saved picture. Null if it could not be drawn. */
  picture: StoredPicture | null;
  /** A newer drawing, to show in its place. */
  drawing?: Blob;
  /** What is on show is of the gown as it was. */
  updating?: boolean;
}

export interface FittingControls {
  /** The gown as she has it now, saved or not. */
  shown: Alteration;
  views: Record<View, ViewOnShow>;
  saving: boolean;
  failure: Failure | undefined;
  alter(alteration: Alteration, first?: View): void;
}

/** A saved alteration stays on show until the design has caught up with it, and ends when the design moves on. */
function isCurrent({ versionId }: FittingState, { versions, currentVersionId }: Design): boolean {
  return versionId === currentVersionId || !versions.some(({ id }) => id === versionId);
}

export function useFitting(store: LocalStore, design: Design | undefined): FittingControls | undefined {
  const fitting = fittingFor(store, design?.id ?? '');
  const latest = useSyncExternalStore(fitting.subscribe, fitting.getState);
  useEffect(() => () => fitting.release(), [fitting]);
  if (!design) return undefined;

  const version = currentVersion(design);
  const state = latest && isCurrent(latest, design) ? latest : undefined;
  const saving = state !== undefined && state.versionId !== version.id && !state.failure;
  const onShow = (view: View): ViewOnShow => {
    const drawing = state?.drawings[view];
    const isFresh = drawing?.gown === state?.alteration.gown;
    return {
      picture: version[view],
      drawing: saving || (isFresh && version[view]) ? drawing?.blob : undefined,
      updating: saving && !isFresh,
    };
  };
  return {
    shown: state?.alteration ?? version,
    views: { front: onShow('front'), back: onShow('back') },
    saving,
    failure: state?.failure,
    alter: (alteration, first = 'front') => void fitting.alter(design, alteration, first),
  };
}

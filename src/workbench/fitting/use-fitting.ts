import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import type { StoredPicture } from '../../domain/documents/stored-picture.ts';
import type { View } from '../../domain/picture.ts';
import type { FinishStanding } from '../../local/store/finish-standing.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { attempt } from '../attempt.ts';
import type { Failure } from '../failure.ts';
import { useFinish } from '../photoreal/finished-pictures.ts';
import { useChosenKind } from '../photoreal/picture-kind.ts';
import type { Alteration } from './alterations.ts';
import { type Fitting, type FittingState, fittingFor, type Way } from './fitting.ts';

export interface ViewOnShow {
  /** The saved picture. Null if it could not be drawn. */
  picture: StoredPicture | null;
  /** A newer drawing, to show in its place. */
  drawing?: Blob;
  /** What is on show is of the gown as it was. */
  updating?: boolean;
  /** Its photoreal picture, if she has chosen to see those. */
  finished?: StoredPicture;
}

export interface FittingControls {
  /** The gown as she has it now, saved or not. */
  shown: Alteration;
  views: Record<View, ViewOnShow>;
  /** How she asked for the change that has yet to be saved, if there is one. */
  saving: Way | undefined;
  /** The saved pictures are about to be replaced, by a change or a redrawing. */
  isChanging: boolean;
  failure: Failure | undefined;
  /** The saved version's photoreal finish. Null if it has none; undefined while loading. */
  finish: FinishStanding | null | undefined;
  alter(alteration: Alteration, first?: View): void;
  apply(alteration: Alteration, way: Exclude<Way, 'control'>, facing?: View): Promise<boolean>;
  restore(versionId: string): void;
  cancel(): void;
}

/** A saved alteration stays on show until the design has caught up with it, and ends when the design moves on. */
function isCurrent({ versionId }: FittingState, { versions, currentVersionId }: Design): boolean {
  return versionId === currentVersionId || !versions.some(({ id }) => id === versionId);
}

/** How long a version that another device has just chosen is left for that device to draw. */
const OTHER_DEVICE_MS = 20_000;

/** If both drew it, the two sets of pictures would meet in sync as a conflict. */
function useDrawingOf(undrawnId: string | undefined, fitting: Fitting, design: Design | undefined): void {
  const [openedAtId] = useState(undrawnId);
  const draw = useEffectEvent(() => design && fitting.redraw(design).catch(console.error));
  useEffect(() => {
    if (!undrawnId) return;
    const isOurs = undrawnId === openedAtId || fitting.hasChosen(undrawnId);
    const timer = setTimeout(() => draw(), isOurs ? 0 : OTHER_DEVICE_MS);
    return () => clearTimeout(timer);
  }, [undrawnId, openedAtId, fitting]);
}

export function useFitting(store: LocalStore, design: Design | undefined): FittingControls | undefined {
  const fitting = fittingFor(store, design?.id ?? '');
  const latest = useSyncExternalStore(fitting.subscribe, fitting.getState);
  useEffect(() => () => fitting.release(), [fitting]);

  const version = design && currentVersion(design);
  const state = latest && design && isCurrent(latest, design) ? latest : undefined;
  // Its pictures were let go, here or on another device.
  const undrawnId = version && !version.front && !version.back && !state ? version.id : undefined;
  useDrawingOf(undrawnId, fitting, design);
  const finish = useFinish(store, design);
  const kind = useChosenKind();
  if (!design || !version) return undefined;

  const isAhead =
    state !== undefined && !state.failure && (state.isWorking || state.versionId !== version.id);
  const onShow = (view: View): ViewOnShow => {
    const drawing = state?.drawings[view];
    const isFresh = drawing?.of === state?.alteration;
    return {
      picture: version[view],
      drawing: isAhead || isFresh ? drawing?.blob : undefined,
      updating: undrawnId !== undefined || (isAhead && !isFresh),
      finished: kind === 'photoreal' && !isAhead && !state?.failure ? finish?.[view]?.picture : undefined,
    };
  };
  return {
    shown: state?.alteration ?? version,
    views: { front: onShow('front'), back: onShow('back') },
    saving: isAhead && state.way !== 'redraw' ? state.way : undefined,
    isChanging: isAhead || undrawnId !== undefined,
    failure: state?.failure,
    finish,
    alter: (alteration, first = 'front') => void fitting.alter(design, alteration, first),
    apply: (alteration, way, facing) => fitting.apply(design, alteration, way, facing),
    restore: (versionId) => attempt(fitting.restore(design, versionId)),
    cancel: () => fitting.cancel(),
  };
}

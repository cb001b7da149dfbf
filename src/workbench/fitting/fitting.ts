import { addVersion, currentVersion, type Design, setPictures } from '../../domain/documents/design.ts';
import type { StoredPicture } from '../../domain/documents/stored-picture.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import type { View } from '../../domain/picture.ts';
import { sameJson } from '../../domain/sync/same-json.ts';
import type { Picture, PictureSize } from '../../engine/types.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { drawView } from '../draw-view.ts';
import { type Failure, toFailure } from '../failure.ts';
import type { Alteration } from './alterations.ts';

/** How long she must leave the controls alone before the gown is drawn in full and saved. */
const PAUSE_MS = 1200;

export interface FittingState {
  alteration: Alteration;
  /** The latest drawing of each view, which may be of an earlier alteration. */
  drawings: Partial<Record<View, { gown: Gown; blob: Blob }>>;
  /** The version it was saved as. */
  versionId?: string;
  /** Why it could not be saved. */
  failure?: Failure;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Previews alterations to one design, and saves the one she pauses on. It carries on if she leaves the screen. */
export class Fitting {
  readonly #store: LocalStore;
  readonly #listeners = new Set<() => void>();
  #state: FittingState | null = null;
  #running: AbortController | undefined;

  constructor(store: LocalStore) {
    this.#store = store;
  }

  readonly getState = (): FittingState | null => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** `first` is the view she is looking at. */
  async alter(design: Design, alteration: Alteration, first: View): Promise<void> {
    this.#running?.abort();
    const running = new AbortController();
    const { signal } = running;
    this.#running = running;
    const earlier = this.#state;
    const isContinued = earlier && [undefined, design.currentVersionId].includes(earlier.versionId);
    this.#publish({ alteration, drawings: isContinued ? earlier.drawings : {} });

    this.#guard(design, alteration, signal);
    try {
      const pictures = await this.#drawBoth(design, alteration.gown, first, signal);
      signal.throwIfAborted();
      const versionId = await this.#save(design, alteration, pictures);
      if (!signal.aborted) this.#update({ versionId });
    } catch (error) {
      if (!signal.aborted) this.#update({ failure: toFailure(error, "We couldn't save this change.") });
    }
    running.abort();
  }

  /** Until it is saved, closing the page asks first. A phone may close a hidden page unasked, so hiding saves. */
  #guard(design: Design, alteration: Alteration, signal: AbortSignal): void {
    const saveUndrawn = (): void => void this.#save(design, alteration, new Map()).catch(console.error);
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && saveUndrawn(), { signal });
  }

  /** Lets go of the drawings of an alteration that has been saved. */
  release(): void {
    if (this.#state?.versionId) this.#publish(null);
  }

  async #drawBoth(design: Design, gown: Gown, first: View, signal: AbortSignal): Promise<Map<View, Picture>> {
    const views: View[] = first === 'front' ? ['front', 'back'] : ['back', 'front'];
    const pause = sleep(PAUSE_MS);
    const full = new Map<View, Picture>();
    for (const view of views) await this.#draw(design, gown, view, 'preview', signal);
    await pause;
    for (const view of views) {
      const picture = await this.#draw(design, gown, view, 'full', signal);
      if (picture) full.set(view, picture);
    }
    return full;
  }

  /** Her change is worth keeping even if a view can't be drawn: its slot then offers to try again. */
  async #draw(
    design: Design,
    gown: Gown,
    view: View,
    size: PictureSize,
    signal: AbortSignal,
  ): Promise<Picture | null> {
    signal.throwIfAborted();
    try {
      const picture = await drawView(this.#store, design.wearer, gown, view, { size, signal });
      // Shown even if she has moved on, so that a slider being dragged keeps the gown moving.
      this.#update({ drawings: { ...this.#state?.drawings, [view]: { gown, blob: picture.blob } } });
      return picture;
    } catch (error) {
      if (!signal.aborted) console.error(error);
      return null;
    }
  }

  async #save(design: Design, alteration: Alteration, pictures: Map<View, Picture>): Promise<string> {
    const keep = async (view: View): Promise<StoredPicture | null> => {
      const picture = pictures.get(view);
      return picture ? this.#store.pictures.add(picture) : null;
    };
    const version = { ...alteration, front: await keep('front'), back: await keep('back') };
    const saved = await this.#store.designs.update(design.id, (latest) => {
      const { id, gown, front, back } = currentVersion(latest);
      if (!sameJson(gown, version.gown)) return addVersion(latest, version);
      // It was saved undrawn, or she has come back to where she began.
      return setPictures(latest, id, { front: front ?? version.front, back: back ?? version.back });
    });
    return saved.currentVersionId;
  }

  #update(changes: Partial<FittingState>): void {
    if (this.#state) this.#publish({ ...this.#state, ...changes });
  }

  #publish(state: FittingState | null): void {
    this.#state = state;
    for (const listener of this.#listeners) listener();
  }
}

const fittings = new WeakMap<LocalStore, Map<string, Fitting>>();

export function fittingFor(store: LocalStore, designId: string): Fitting {
  const byDesign = fittings.get(store) ?? new Map<string, Fitting>();
  const fitting = byDesign.get(designId) ?? new Fitting(store);
  fittings.set(store, byDesign.set(designId, fitting));
  return fitting;
}

import { currentVersion, type Design } from '../domain/documents/design.ts';
import { newId } from '../domain/id.ts';
import { sameJson } from '../domain/sync/same-json.ts';
import { withLock } from '../local/device/lock.ts';
import { BLANK_MODAL_STATE, type ModalState, modalState } from '../local/saved/modal-state.ts';
import { currentOwner } from '../local/saved/saved-record.ts';
import type { LocalStore } from '../local/store/local-store.ts';
import { allow } from './allowance/allow.ts';
import { type DesignRequest, requestIn } from './design-request.ts';
import { generateDesign, type WorkInProgress } from './generate-design.ts';

export interface Run {
  store: LocalStore;
  request: DesignRequest;
  /** She did not just ask for it: it was found unfinished. */
  resuming: boolean;
  /** Called when no other tab is drawing any more. */
  onTurn(): void;
  onProgress(progress: WorkInProgress): void;
}

/** The upgrade dialog has opened, and nothing was drawn. */
export class OutOfRenders extends Error {}

/** What this device began to draw and never saved, if her draft still asks for it. */
export async function unfinishedRequest(store: LocalStore): Promise<DesignRequest | null> {
  const state = await modalState.restore(currentOwner());
  const request = requestIn(store.draft.value);
  return state?.designId === null && sameJson(state.request, request) ? request : null;
}

/**
 * Makes the request's design, unless another tab has just made it. Null when a run found unfinished is hers to
 * restart: it failed, is stale, or has been cut short twice, perhaps by crashing the page.
 */
export function runOnce({ store, request, resuming, onTurn, onProgress }: Run): Promise<Design | null> {
  const owner = currentOwner();
  const askedAt = Date.now();

  async function draw(): Promise<Design> {
    if (!(await allow(store, 'render'))) throw new OutOfRenders();
    const run = { sessionId: newId(), isGenerating: true, request, startedAt: Date.now(), resumed: resuming };
    const claimed = await modalState.save(owner, { ...BLANK_MODAL_STATE, ...run });
    // The draft syncs, and while it is marked, her other devices would draw it too.
    if (claimed && store.draft.value.generateRequested) store.draft.update({ generateRequested: false });
    const imageIds: string[] = [];
    return generateDesign(store, request, (progress) => {
      const picture = progress.front ?? progress.back;
      if (picture) {
        imageIds.push(picture.hash);
        void modalState.update(owner, { imageIds });
      }
      onProgress(progress);
    });
  }

  return withLock('toile-generation', async () => {
    onTurn();
    const state = await modalState.restore(owner);
    const isThisRun = state && sameJson(state.request, request) && (resuming || state.timestamp >= askedAt);
    let design = isThisRun ? await designMadeBy(state, store) : null;
    try {
      if (!design && (!resuming || (state?.isGenerating && !state.resumed))) design = await draw();
      if (design && sameJson(requestIn(store.draft.value), request)) {
        await store.draft.clear().catch(console.error);
      }
      return design;
    } finally {
      await modalState.update(owner, { isGenerating: false, designId: design?.id ?? null });
    }
  });
}

/** A page can close between saving a design and noting that it did, and then its pictures tell. */
async function designMadeBy(
  { designId, imageIds, startedAt }: ModalState,
  store: LocalStore,
): Promise<Design | null> {
  if (designId) return store.designs.get(designId);
  const [latest] = await store.designs.list(1);
  if (!latest || latest.createdAt < startedAt) return null;
  return imageIds.includes(currentVersion(latest).front?.hash ?? '') ? latest : null;
}

import { currentVersion, type Design, setPictures, startDesign } from '../domain/documents/design.ts';
import type { StoredPicture } from '../domain/documents/stored-picture.ts';
import type { View } from '../domain/picture.ts';
import { track } from '../local/analytics.ts';
import type { LocalStore } from '../local/store/local-store.ts';
import type { DesignRequest } from './design-request.ts';
import { drawView } from './draw-view.ts';
import { loadEngine, openWearer } from './engine-access.ts';
import { readPhotoNotes } from './photo-notes.ts';
import { finishIfAgreed } from './photoreal/request-finish.ts';
import type { Phase } from './progress.ts';
import type { RequestReading } from './read-request.ts';

/** What a run has made so far. */
export interface WorkInProgress {
  phase: Phase;
  reading?: RequestReading;
  front?: StoredPicture;
  /** Null when it could not be drawn. */
  back?: StoredPicture | null;
}

/** A request to a saved design, reporting each phase as its work begins or ends. */
export async function generateDesign(
  store: LocalStore,
  request: DesignRequest,
  report: (progress: WorkInProgress) => void,
): Promise<Design> {
  track('design_started', { method: request.method, garmentType: request.category });
  const [engine, { readRequest }] = await Promise.all([loadEngine(), import('./read-request.ts')]);
  await engine.assertCanDraw();

  report({ phase: 'analyzing' });
  await engine.fitWearer(await openWearer(store, request.wearer));
  const reading = await readRequest(request, (phase) => report({ phase }));
  const draw = async (view: View): Promise<StoredPicture> =>
    store.pictures.add(await drawView(store, request.wearer, reading.gown, view));

  report({ phase: 'generating-front', reading });
  const front = await draw('front');
  report({ phase: 'front-complete', front });

  report({ phase: 'generating-back' });
  // A front is worth keeping by itself, and she can ask for the back again.
  const back = await draw('back').catch((error: unknown) => {
    console.error(error);
    return null;
  });
  report({ phase: 'back-complete', back });

  report({ phase: 'finalizing' });
  const notes = await readPhotoNotes(store, request.wearer);
  const isFirst = (await store.designs.list(1)).length === 0;
  const design = await store.designs.create(startDesign({ ...request, ...reading, ...notes, front, back }));
  trackCompletion(design, isFirst);
  if (back) await finishIfAgreed(store, design.id, { versionId: design.currentVersionId, view: 'front' });
  return design;
}

function trackCompletion(design: Design, isFirst: boolean): void {
  const { id: designId, method, prompt, wearer } = design;
  const garmentType = currentVersion(design).gown.category;
  track('design_completed', { designId, method, garmentType });
  if (!isFirst) return;
  track('first_design', {
    designId,
    garmentType,
    promptLength: prompt.length,
    hasUploadedImage: wearer.kind === 'photo',
  });
}

/** Draws a view that a saved design lacks. */
export async function drawMissingView(store: LocalStore, design: Design, view: View): Promise<void> {
  const { id, gown, backdrop } = currentVersion(design);
  const picture = await store.pictures.add(await drawView(store, design.wearer, gown, view, { backdrop }));
  await store.designs.update(design.id, (latest) => setPictures(latest, id, { [view]: picture }));
}

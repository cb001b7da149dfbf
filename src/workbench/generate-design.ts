import { currentVersion, type Design, setPictures, startDesign } from '../domain/documents/design.ts';
import type { StoredWearer } from '../domain/documents/photo.ts';
import type { StoredPicture } from '../domain/documents/stored-picture.ts';
import type { Gown } from '../domain/gown/gown.ts';
import type { View } from '../domain/picture.ts';
import type { LocalStore } from '../local/store/local-store.ts';
import type { DesignRequest } from './design-request.ts';
import { loadEngine, openWearer } from './engine-access.ts';
import type { Phase } from './progress.ts';

/** What a run has made so far. */
export interface WorkInProgress {
  phase: Phase;
  gown?: Gown;
  unknownWords?: string[];
  front?: StoredPicture;
  /** Null when it could not be drawn. */
  back?: StoredPicture | null;
}

/** Words to a saved design, reporting each phase as its work begins or ends. */
export async function generateDesign(
  store: LocalStore,
  { prompt, category, wearer }: DesignRequest,
  report: (progress: WorkInProgress) => void,
): Promise<Design> {
  const [engine, { readGown }] = await Promise.all([loadEngine(), import('../language/read-gown.ts')]);
  const { gown, unknown: unknownWords } = readGown(prompt, { category });
  await engine.assertCanDraw();

  report({ phase: 'analyzing', gown, unknownWords });
  await engine.fitWearer(await openWearer(store, wearer));

  report({ phase: 'generating-front' });
  const front = await drawView(store, wearer, gown, 'front');
  report({ phase: 'front-complete', front });

  report({ phase: 'generating-back' });
  // A front is worth keeping by itself, and she can ask for the back again.
  const back = await drawView(store, wearer, gown, 'back').catch((error: unknown) => {
    console.error(error);
    return null;
  });
  report({ phase: 'back-complete', back });

  const design = startDesign({ prompt, method: 'prompt', wearer, gown, unknownWords, front, back });
  report({ phase: 'finalizing' });
  return store.designs.create(design);
}

/** Draws a view that a saved design lacks. */
export async function drawMissingView(store: LocalStore, design: Design, view: View): Promise<void> {
  const { id, gown } = currentVersion(design);
  const picture = await drawView(store, design.wearer, gown, view);
  await store.designs.update(design.id, (latest) => setPictures(latest, id, { [view]: picture }));
}

async function drawView(
  store: LocalStore,
  wearer: StoredWearer,
  gown: Gown,
  view: View,
): Promise<StoredPicture> {
  const { drawGown } = await loadEngine();
  return store.pictures.add(await drawGown(await openWearer(store, wearer), gown, view));
}

import type { Design, DesignVersion } from '../../domain/documents/design.ts';
import type { FinishAction, Guide } from '../../domain/photoreal/commands.ts';
import { BACKGROUND_PREFIX } from '../../domain/photoreal/wishes.ts';
import type { View } from '../../domain/picture.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { drawView } from '../draw-view.ts';
import { readConsent } from './consent.ts';

export interface FinishOrder {
  versionId: string;
  /** The side that she is working on, which is made first. */
  view: View;
  /** In place of pictures that are complete. */
  again?: boolean;
}

function actionFor(design: Design, { parentId, prompt, editPhotos = [] }: DesignVersion): FinishAction {
  if (parentId === null) return design.inspirationPhotos.length > 0 ? 'edit-with-inspiration' : 'edit';
  if (prompt.startsWith(BACKGROUND_PREFIX)) return 'background';
  return editPhotos.length > 0 ? 'edit-with-inspiration' : 'edit';
}

/** The version's own picture, drawn afresh if it is missing, or too old to say where her face is. */
async function guideFor(
  store: LocalStore,
  { wearer }: Design,
  version: DesignVersion,
  view: View,
): Promise<Guide> {
  const { gown, backdrop, [view]: stored } = version;
  const showsHerFace = wearer.kind === 'photo' && view === 'front';
  const { hash, faceBox } =
    stored && (stored.faceBox || !showsHerFace)
      ? stored
      : await store.pictures.add(await drawView(store, wearer, gown, view, { backdrop }), {
          thumbnail: false,
        });
  return { hash, face: faceBox ?? null };
}

/** Resolves once the request is queued, behind its guides' uploads. */
export async function requestFinish(
  store: LocalStore,
  design: Design,
  { versionId, view, again = false }: FinishOrder,
): Promise<void> {
  const version = design.versions.find(({ id }) => id === versionId);
  if (!version) return;
  const front = await guideFor(store, design, version, 'front');
  const back = await guideFor(store, design, version, 'back');
  const action = actionFor(design, version);
  await store.finishes.request({
    designId: design.id,
    versionId,
    action,
    view,
    guides: { front, back },
    again,
  });
}

/** After a render or an edit in words. It never rejects: the version is hers, and she can ask for its finish. */
export async function finishIfAgreed(store: LocalStore, designId: string, order: FinishOrder): Promise<void> {
  try {
    const design = (await readConsent(store)) === 'agreed' && (await store.designs.get(designId));
    if (design) await requestFinish(store, design, order);
  } catch (error) {
    console.error(error);
  }
}

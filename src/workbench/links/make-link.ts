import { firstValueFrom } from 'rxjs';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import type { LinkedGown, LinkTerms } from '../../domain/documents/link.ts';
import type { View } from '../../domain/picture.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { drawView } from '../draw-view.ts';

export interface LinkRequest extends Omit<LinkTerms, 'gowns'> {
  designs: Design[];
  days: number | null;
}

interface Watcher {
  signal: AbortSignal;
  /** Told how many designs are ready. */
  onProgress(ready: number): void;
}

/** Draws whatever pictures the link needs, then queues it behind their uploads. Gives its id. */
export async function makeLink(
  store: LocalStore,
  { designs, days, ...terms }: LinkRequest,
  { signal, onProgress }: Watcher,
): Promise<string> {
  const links = await firstValueFrom(store.links.watchList());
  const onFormAlready = links
    .filter(({ onForm, refusal }) => onForm && !refusal)
    .flatMap((link) => link.gowns);
  const gowns: LinkedGown[] = [];
  for (const design of designs) {
    const drawn = onFormAlready.find(
      ({ designId, versionId }) => designId === design.id && versionId === design.currentVersionId,
    );
    gowns.push((terms.onForm && drawn) || (await linkGown(store, design, terms.onForm, signal)));
    onProgress(gowns.length);
  }
  signal.throwIfAborted();
  return store.links.create({ ...terms, gowns }, days);
}

async function linkGown(
  store: LocalStore,
  design: Design,
  onForm: boolean,
  signal: AbortSignal,
): Promise<LinkedGown> {
  const version = currentVersion(design);
  // Her room and her venue are photos of hers too, so the form stands only in our own scenes.
  const hidesBackdrop = onForm && version.backdrop?.kind !== 'scene';
  const backdrop = hidesBackdrop ? ({ kind: 'scene', scene: 'studio' } as const) : version.backdrop;

  async function pictureOf(view: View): Promise<string> {
    const stored = version[view];
    if (stored && !onForm) return stored.hash;
    const picture = await drawView(store, design.wearer, version.gown, view, { backdrop, onForm, signal });
    return (await store.pictures.add(picture, { thumbnail: false })).hash;
  }

  const named = { designId: design.id, versionId: version.id, gown: version.gown };
  return { ...named, front: await pictureOf('front'), back: await pictureOf('back') };
}

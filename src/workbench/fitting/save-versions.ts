import {
  addVersion,
  currentVersion,
  type Design,
  type DesignData,
  type DesignVersion,
  setPictures,
} from '../../domain/documents/design.ts';
import { withoutSparePictures } from '../../domain/documents/design-history.ts';
import { VIEWS, type View } from '../../domain/picture.ts';
import { sameJson } from '../../domain/sync/same-json.ts';
import type { Picture } from '../../engine/types.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { readPhotoNotes } from '../photo-notes.ts';
import type { Alteration, Look } from './alterations.ts';

/** A view that is left out was not drawn. */
export type Drawn = Partial<Record<View, Picture>>;

type Pictures = Pick<DesignVersion, View>;

export function looksTheSame(one: Look, other: Look): boolean {
  return sameJson(one.gown, other.gown) && sameJson(one.backdrop, other.backdrop);
}

/** Every change to the history goes through here, so that old pictures are let go in the same write. */
async function changeHistory(
  store: LocalStore,
  designId: string,
  change: (latest: Design) => Partial<DesignData>,
  latestKept?: number,
): Promise<Design> {
  const inUse = await store.versionsInUse(designId);
  return store.designs.update(designId, (latest) => {
    const changes = change(latest);
    return { ...changes, versions: withoutSparePictures({ ...latest, ...changes }, inUse, latestKept) };
  });
}

async function keepPictures(store: LocalStore, { front, back }: Drawn): Promise<Pictures> {
  return {
    front: front ? await store.pictures.add(front) : null,
    back: back ? await store.pictures.add(back) : null,
  };
}

/** The current version's own pictures, for a change that leaves the gown and its backdrop as they are. */
export async function reusePictures(
  store: LocalStore,
  design: Design,
  alteration: Alteration,
): Promise<Drawn> {
  const current = currentVersion(design);
  const drawn: Drawn = {};
  for (const view of looksTheSame(current, alteration) ? VIEWS : []) {
    const stored = current[view];
    const blob = stored && (await store.pictures.get(stored.hash).catch(() => null));
    if (stored && blob) drawn[view] = { ...stored, blob };
  }
  return drawn;
}

/**
 * Makes it the current version, and gives that version's id. `isNew` adds one even if it looks the same, as a wish
 * that is left to the photoreal finish does.
 */
export async function saveAlteration(
  store: LocalStore,
  design: Design,
  alteration: Alteration,
  drawn: Drawn,
  { isNew = false } = {},
): Promise<string> {
  const pictures = await keepPictures(store, drawn);
  const isRedrawn = drawn.front && pictures.front?.hash !== currentVersion(design).front?.hash;
  const notes = isRedrawn && (await readPhotoNotes(store, design.wearer));
  const saved = await changeHistory(store, design.id, (latest) => {
    const current = currentVersion(latest);
    if (isNew || !looksTheSame(current, alteration))
      return { ...notes, ...addVersion(latest, { ...alteration, ...pictures }) };
    // It was saved undrawn, or she has come back to where she began.
    const filled = { front: current.front ?? pictures.front, back: current.back ?? pictures.back };
    return { ...notes, ...setPictures(latest, current.id, filled) };
  });
  return saved.currentVersionId;
}

export async function replacePictures(store: LocalStore, design: Design, drawn: Drawn): Promise<void> {
  const pictures = await keepPictures(store, drawn);
  const notes = await readPhotoNotes(store, design.wearer);
  await changeHistory(store, design.id, (latest) => ({
    ...notes,
    ...setPictures(latest, design.currentVersionId, pictures),
  }));
}

export async function showVersion(store: LocalStore, designId: string, versionId: string): Promise<void> {
  await changeHistory(store, designId, () => ({ currentVersionId: versionId }));
}

/** After a change to her photo they show the old fit. Each is drawn again if she goes back to it. */
export function letGoOfOtherVersions(store: LocalStore, designId: string): Promise<Design> {
  return changeHistory(store, designId, () => ({}), 0);
}

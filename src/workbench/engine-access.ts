import type { StoredBackdrop } from '../domain/backdrop.ts';
import { additionsFor, type StoredWearer } from '../domain/documents/photo.ts';
import type { StoredPicture } from '../domain/documents/stored-picture.ts';
import { buildOf } from '../domain/measurements/build.ts';
import { sheetOf } from '../domain/measurements/sheet.ts';
import type { Backdrop, Photo, PhotoWearer, Wearer } from '../engine/types.ts';
import type { LocalStore } from '../local/store/local-store.ts';

/** The engine is large, so no page waits for it before it paints. */
export function loadEngine(): Promise<typeof import('../engine/engine.ts')> {
  return import('../engine/engine.ts');
}

/** Fetches it from the server if this device lacks it. */
export async function openPhoto(store: LocalStore, hash: string): Promise<Photo> {
  return { key: hash, blob: await store.pictures.get(hash) };
}

/** Its absence only makes her hair's edge a little harder, so it never holds up a drawing. */
async function openCutout(
  store: LocalStore,
  cutout: StoredPicture | undefined,
): Promise<PhotoWearer['cutout']> {
  if (!cutout?.photoBox) return undefined;
  const photo = await openPhoto(store, cutout.hash).catch(() => undefined);
  return photo && { ...photo, photoBox: cutout.photoBox };
}

/** With her confirmed measurements, and the fit, build and back that she has since given her photo. */
export async function openWearer(store: LocalStore, wearer: StoredWearer): Promise<Wearer> {
  const { values } = sheetOf(await store.measurings.list());
  if (wearer.kind === 'figure') return { ...wearer, tape: buildOf(values, wearer.figure) };
  const stored = await store.photos.get(wearer.photoId);
  const { fit, build, back } = additionsFor(stored, wearer.person);
  return {
    kind: 'photo',
    photo: await openPhoto(store, wearer.master.hash),
    person: wearer.person,
    fit,
    build,
    tape: buildOf(values),
    back: back ? await openPhoto(store, back.master.hash) : undefined,
    cutout: await openCutout(store, stored?.cutout),
  };
}

export async function openBackdrop(store: LocalStore, backdrop: StoredBackdrop): Promise<Backdrop> {
  if (backdrop.kind !== 'venue') return backdrop;
  return { kind: 'venue', photo: await openPhoto(store, backdrop.photo.hash) };
}

import { itemsById } from '../sync/history.ts';
import { isObject } from '../sync/same-json.ts';
import type { PhotoDeletion } from './erasure.ts';
import type { LinkTerms } from './link.ts';
import { type Fields, revise, type SyncedDocument, tombstone } from './synced-document.ts';

/** The fields of a merge's notes that hold a drawing. */
const DRAWING = /\.(front|back)$/;

/** Anything shaped like a hash counts, so fields that a later version adds are covered too. */
export function picturesNamedIn(value: unknown): Set<string> {
  return new Set(JSON.stringify(value).match(/[0-9a-f]{64}/g));
}

export function isOnPhoto(wearer: unknown, photoId: string): boolean {
  return isObject(wearer) && wearer.photoId === photoId;
}

export function linkShowsHer({ onForm, gowns }: LinkTerms, designIds: string[]): boolean {
  return !onForm && gowns.some(({ designId }) => designIds.includes(designId));
}

/**
 * The document once a photo is deleted: the same object if that changes nothing. The server and every device
 * come to the same data, so their changes merge without a conflict.
 */
export function withoutPhoto(document: SyncedDocument, { photoId, figure }: PhotoDeletion): SyncedDocument {
  const { kind, id, copyOf, data, deleted } = document;
  if (deleted) return document;
  if (kind === 'photo') return id === photoId || copyOf === photoId ? tombstone(document) : document;

  const isWorn = isOnPhoto(data.wearer, photoId);
  if (!isWorn && !document.overwritten.some(({ value }) => isOnPhoto(value, photoId))) return document;
  const overwritten = document.overwritten.filter(
    ({ field, value }) => !isOnPhoto(value, photoId) && !DRAWING.test(field),
  );
  if (!isWorn) return revise(document, { overwritten });
  if (kind === 'draft') {
    return revise(document, { overwritten, data: { ...data, wearer: null, photoConfirmed: false } });
  }
  const { photoNotes, ...design } = data;
  const versions = [...itemsById(data.versions).values()].map(undrawn);
  return revise(document, { overwritten, data: { ...design, wearer: { kind: 'figure', figure }, versions } });
}

/** Her room goes with the photo. A version with no pictures is drawn when it is next shown. */
function undrawn({ backdrop, ...version }: Fields): Fields {
  const keepsBackdrop = isObject(backdrop) && backdrop.kind !== 'room';
  return { ...version, ...(keepsBackdrop && { backdrop }), front: null, back: null };
}

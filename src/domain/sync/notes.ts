import { type Fields, type Overwritten, revise, type SyncedDocument } from '../documents/synced-document.ts';
import { itemsById } from './history.ts';

/** The note on a rescued copy: what its edit overwrote was the deletion. */
export const RESCUE_NOTE: Overwritten = { id: 'rescued', field: '$deleted', value: true };

/** The value of `field`, or of `list.id.field`. */
export function valueAt(data: Fields, path: string): unknown {
  const [name = '', id, field] = path.split('.');
  return field === undefined ? data[name] : itemsById(data[name]).get(id)?.[field];
}

export function dismissNote(document: SyncedDocument, noteId: string): SyncedDocument {
  const overwritten = document.overwritten.filter(({ id }) => id !== noteId);
  if (overwritten.length === document.overwritten.length) return document;
  return revise(document, { overwritten, updatedAt: document.updatedAt });
}

export function restoreNote(document: SyncedDocument, noteId: string): SyncedDocument {
  const note = document.overwritten.find(({ id }) => id === noteId);
  if (!note || note.id === RESCUE_NOTE.id) return dismissNote(document, noteId);
  const overwritten = document.overwritten.filter((each) => each !== note);
  return revise(document, { data: withValue(document.data, note), overwritten });
}

function withValue(data: Fields, { field: path, value }: Overwritten): Fields {
  const [name = '', id, field] = path.split('.');
  if (field === undefined) return { ...data, [name]: value };
  const items = [...itemsById(data[name]).values()];
  return { ...data, [name]: items.map((item) => (item.id === id ? { ...item, [field]: value } : item)) };
}

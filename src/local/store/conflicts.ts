import { combineLatest, map, type Observable } from 'rxjs';
import type { DataOf } from '../../domain/documents/kinds.ts';
import type { Saved } from '../../domain/documents/synced-document.ts';
import { RESCUE_NOTE, valueAt } from '../../domain/sync/notes.ts';
import type { Documents } from './documents.ts';

interface ConflictIn<K extends 'design' | 'draft'> {
  id: string;
  /** 'rescued': the document is a copy, edited on one device after it was deleted on another. */
  type: 'overwritten' | 'rescued';
  kind: K;
  document: Saved<DataOf<K>>;
  /** A key of the document, or `versions.<id>.<key>`. */
  field: string;
  lost: unknown;
  kept: unknown;
  /** Puts `lost` back in place of `kept`. */
  restore(): Promise<void>;
  dismiss(): Promise<void>;
}

/** Something a merge decided for her. It stays, on every device, until she restores or dismisses it. */
export type Conflict = ConflictIn<'design'> | ConflictIn<'draft'>;

export function watchConflicts(
  designs: Documents<'design'>,
  drafts: Documents<'draft'>,
): Observable<Conflict[]> {
  return combineLatest([conflictsIn('design', designs), conflictsIn('draft', drafts)]).pipe(
    map(([inDesigns, inDrafts]) => [...inDesigns, ...inDrafts]),
  );
}

function conflictsIn<K extends 'design' | 'draft'>(
  kind: K,
  documents: Documents<K>,
): Observable<ConflictIn<K>[]> {
  const describe = (document: Saved<DataOf<K>>): ConflictIn<K>[] =>
    document.overwritten.map(({ id, field, value }) => ({
      id: `${document.id}/${id}`,
      type: id === RESCUE_NOTE.id ? 'rescued' : 'overwritten',
      kind,
      document,
      field,
      lost: value,
      kept: valueAt(document, field),
      restore: () => documents.restoreOverwritten(document.id, id),
      dismiss: () => documents.dismissOverwritten(document.id, id),
    }));
  return documents.watchConflicted().pipe(map((conflicted) => conflicted.flatMap(describe)));
}

import { useState } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import { redoTarget } from '../../domain/documents/design-history.ts';
import type { FittingControls } from '../../workbench/fitting/use-fitting.ts';
import type { Edits } from './use-edits.ts';

/** Each is undefined when there is nowhere to go. */
export interface UndoControls {
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

/** Walks the saved history, so it works after a reload and on her other devices too. */
export function useUndo(design: Design, fitting: FittingControls, edits: Edits): UndoControls {
  const [undone, setUndone] = useState<string[]>([]);
  if (edits.reading || fitting.saving || fitting.failure) return { undo: edits.cancel, redo: undefined };

  const { id, parentId } = currentVersion(design);
  const next = redoTarget(design, undone);
  const goBackTo = (versionId: string): void => {
    setUndone([...undone, id]);
    fitting.restore(versionId);
  };
  return {
    undo: parentId ? () => goBackTo(parentId) : undefined,
    redo: next && (() => fitting.restore(next.id)),
  };
}

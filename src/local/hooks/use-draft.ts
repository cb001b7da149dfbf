import { useCallback, useMemo, useSyncExternalStore } from 'react';
import type { Draft } from '../../domain/documents/draft.ts';
import type { DraftState } from '../store/open-draft.ts';
import { useStore } from './use-store.ts';

export interface DraftControls extends DraftState {
  update(changes: Partial<Draft>): void;
  flush(): Promise<void>;
  clear(): Promise<void>;
}

/** The restored, self-saving draft; undefined while it loads. Safe to drive a controlled text box. */
export function useDraft(): DraftControls | undefined {
  const open = useStore()?.draft;
  const subscribe = useCallback(
    (listener: () => void) => {
      const subscription = open?.watch().subscribe(listener);
      return () => subscription?.unsubscribe();
    },
    [open],
  );
  const state = useSyncExternalStore(subscribe, () => open?.state);
  const actions = useMemo(
    () =>
      open && { update: open.update.bind(open), flush: open.flush.bind(open), clear: open.clear.bind(open) },
    [open],
  );
  return useMemo(() => state && actions && { ...state, ...actions }, [state, actions]);
}

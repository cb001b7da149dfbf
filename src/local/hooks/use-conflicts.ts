import { useMemo } from 'react';
import type { Conflict } from '../store/conflicts.ts';
import { useLatest } from './use-latest.ts';
import { useStore } from './use-store.ts';

/** Overwritten values and rescued copies that she has yet to deal with; undefined while loading. */
export function useConflicts(): Conflict[] | undefined {
  const store = useStore();
  return useLatest(useMemo(() => store?.watchConflicts(), [store]));
}

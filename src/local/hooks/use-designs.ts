import { useMemo } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import { useLatest } from './use-latest.ts';
import { useStore } from './use-store.ts';

/** Newest first; undefined while loading. */
export function useDesigns(limit?: number): Design[] | undefined {
  const store = useStore();
  return useLatest(useMemo(() => store?.designs.watchList(limit), [store, limit]));
}

/** Undefined while loading; null if this device has no such design. */
export function useDesign(id: string): Design | null | undefined {
  const store = useStore();
  return useLatest(useMemo(() => store?.designs.watch(id), [store, id]));
}

import { useMemo } from 'react';
import type { Draft } from '../../domain/documents/draft.ts';
import type { Saved } from '../../domain/documents/synced-document.ts';
import { useLatest } from './use-latest.ts';
import { useStore } from './use-store.ts';

/** Every draft but the open one, last changed first; undefined while loading. */
export function useEarlierDrafts(): Saved<Draft>[] | undefined {
  const store = useStore();
  return useLatest(useMemo(() => store?.draft.watchEarlier(), [store]));
}

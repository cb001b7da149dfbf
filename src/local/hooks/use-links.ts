import { useMemo } from 'react';
import type { Link } from '../store/links.ts';
import { useLatest } from './use-latest.ts';
import { useStore } from './use-store.ts';

/** Her links, newest first, with those that have yet to reach the server; undefined while loading. */
export function useLinks(): Link[] | undefined {
  const store = useStore();
  return useLatest(useMemo(() => store?.links.watchList(), [store]));
}

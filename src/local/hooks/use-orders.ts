import { useMemo } from 'react';
import type { HerOrder } from '../store/orders.ts';
import type { HerQuote } from '../store/quotes.ts';
import { useLatest } from './use-latest.ts';
import { useStore } from './use-store.ts';

/** Newest first, with requests that have yet to reach the server; undefined while loading. */
export function useQuotes(): HerQuote[] | undefined {
  const store = useStore();
  return useLatest(useMemo(() => store?.quotes.watchList(), [store]));
}

/** Newest first; undefined while loading. */
export function useOrders(): HerOrder[] | undefined {
  const store = useStore();
  return useLatest(useMemo(() => store?.orders.watchList(), [store]));
}

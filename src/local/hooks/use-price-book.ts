import { useEffect, useSyncExternalStore } from 'react';
import type { PriceBook } from '../../domain/pricing/price-book.ts';
import { priceBook, refreshPriceBook } from '../price-book.ts';

let asking: Promise<unknown> | undefined;

/** Parts of one screen share a request. */
function ask(): void {
  if (asking) return;
  asking = refreshPriceBook().finally(() => {
    asking = undefined;
  });
}

/** The price book as last heard, asked for again on opening and on reconnecting. */
export function usePriceBook(): PriceBook | undefined {
  useEffect(() => {
    const listening = new AbortController();
    ask();
    window.addEventListener('online', () => ask(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return useSyncExternalStore(priceBook.subscribe, priceBook.get, () => undefined);
}

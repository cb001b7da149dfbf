import { useMemo } from 'react';
import type { Measuring } from '../../domain/documents/measuring.ts';
import { useLatest } from './use-latest.ts';
import { useStore } from './use-store.ts';

/** Undefined while loading. */
export function useMeasurings(): Measuring[] | undefined {
  const store = useStore();
  return useLatest(useMemo(() => store?.measurings.watchList(), [store]));
}

import { useMemo } from 'react';
import type { Backlog } from '../sync/backlog.ts';
import { useLatest } from './use-latest.ts';
import { useOpened } from './use-store.ts';

/** Undefined while loading. A visitor's work is always waiting, since it never leaves the device. */
export function useSyncStatus(): Backlog | undefined {
  const workspace = useOpened()?.workspace;
  return useLatest(useMemo(() => workspace?.watchBacklog(), [workspace]));
}

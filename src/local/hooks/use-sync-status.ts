import { useLiveQuery } from 'dexie-react-hooks';
import { useMemo } from 'react';
import type { Backlog } from '../sync/backlog.ts';
import { useLatest } from './use-latest.ts';
import { useOpened } from './use-store.ts';

export interface SyncStatus extends Backlog {
  /** Until then, a design that is not on this device may yet arrive. */
  caughtUp: boolean;
}

/** Undefined while loading. A visitor's work is always waiting, since it never leaves the device. */
export function useSyncStatus(): SyncStatus | undefined {
  const workspace = useOpened()?.workspace;
  const backlog = useLatest(useMemo(() => workspace?.watchBacklog(), [workspace]));
  const caughtUp = useLiveQuery(() => workspace?.hasCaughtUp(), [workspace]);
  return backlog && caughtUp !== undefined ? { ...backlog, caughtUp } : undefined;
}

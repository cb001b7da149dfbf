import { useMemo } from 'react';
import type { HerMessage, HerThread } from '../store/threads.ts';
import { useLatest } from './use-latest.ts';
import { useStore } from './use-store.ts';

export interface UnreadMessages {
  support: number;
  orders: number;
  byOrder: Partial<Record<string, number>>;
}

/** Undefined while loading. */
export function useThreads(): HerThread[] | undefined {
  const store = useStore();
  return useLatest(useMemo(() => store?.threads.watchList(), [store]));
}

/** Oldest first; undefined while loading. */
export function useMessages(threadId: string): HerMessage[] | undefined {
  const store = useStore();
  return useLatest(useMemo(() => store?.threads.watchMessages(threadId), [store, threadId]));
}

/** Replies that she has read on no device. */
export function useUnreadMessages(): UnreadMessages {
  const threads = useThreads() ?? [];
  const counts: UnreadMessages = { support: 0, orders: 0, byOrder: {} };
  for (const { orderId, unread } of threads) {
    counts[orderId ? 'orders' : 'support'] += unread;
    if (orderId) counts.byOrder[orderId] = unread;
  }
  return counts;
}

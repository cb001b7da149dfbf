import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { createContext, type ReactElement, type ReactNode, use, useEffect, useState } from 'react';
import { debounceTime, Subject } from 'rxjs';
import { type ThreadCounts, threadCountsSchema } from '../../../domain/api/admin-threads.ts';
import { sameOrigin, send } from '../../../local/api/request.ts';
import { checkSession } from '../../../local/session/session.ts';
import { followChanges } from '../../../local/sync/change-stream.ts';
import { Retrier } from '../../../local/sync/retrier.ts';
import { useIsPageVisible } from '../../../ui/use-is-page-visible.ts';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { ReplyQueue } from './reply-queue.ts';

/** Changes that come together are fetched once. */
const GATHER_MS = 150;

const Queue = createContext<ReplyQueue | undefined>(undefined);

const STREAM = {
  openChangeStream: (signal: AbortSignal): Promise<Response> =>
    send(sameOrigin, '/api/admin/threads/changes', { signal, cache: 'no-store' }),
};

export function refreshThreads(client: QueryClient): Promise<void> {
  return client.invalidateQueries({
    predicate: ({ queryKey }) => String(queryKey[0]).startsWith('/threads'),
  });
}

/** Gives `start` a retrier that wakes when the connection returns, and gives the way to stop it. */
function retrying(start: (retrier: Retrier) => void): () => void {
  const retrier = new Retrier(() => void checkSession());
  addEventListener('online', () => retrier.wake(), { signal: retrier.stopped });
  start(retrier);
  return () => retrier.stop();
}

function listen(client: QueryClient, retrier: Retrier): void {
  const heard = new Subject<void>();
  const refreshing = heard.pipe(debounceTime(GATHER_MS)).subscribe(() => void refreshThreads(client));
  const follow = (progressed: () => void): Promise<never> =>
    followChanges(STREAM, retrier.stopped, () => {
      progressed();
      heard.next();
    });
  retrier.persist(follow).catch(() => refreshing.unsubscribe());
}

/** Keeps threads fresh and sends waiting replies, whichever screen of the console is open. */
export function LiveThreads({ children }: { children: ReactNode }): ReactElement {
  const client = useQueryClient();
  const isVisible = useIsPageVisible();
  const [queue, setQueue] = useState<ReplyQueue>();

  useEffect(
    () => retrying((retrier) => setQueue(new ReplyQueue(retrier, () => refreshThreads(client)))),
    [client],
  );
  // A browser allows a site few connections, so a tab that is out of sight gives up its own.
  useEffect(
    () => (isVisible ? retrying((retrier) => listen(client, retrier)) : undefined),
    [client, isVisible],
  );

  return <Queue value={queue}>{children}</Queue>;
}

export function useReplyQueue(): ReplyQueue | undefined {
  return use(Queue);
}

export function useThreadCounts(): ThreadCounts | undefined {
  return useStaffQuery('/threads/counts', threadCountsSchema).data;
}

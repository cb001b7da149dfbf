import { type InfiniteData, type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import { type Transcript, transcriptSchema } from '../../../domain/api/admin-threads.ts';
import { readAsStaff } from '../../../local/api/admin-api.ts';

/** Each next page holds earlier messages. What has been read stays when a refresh fails. */
export function useTranscript(threadId: string): UseInfiniteQueryResult<InfiniteData<Transcript>> {
  const path = `/threads/${encodeURIComponent(threadId)}`;
  return useInfiniteQuery({
    queryKey: [path],
    initialPageParam: '',
    queryFn: ({ pageParam }) => readAsStaff(path + pageParam, transcriptSchema),
    getNextPageParam: ({ messages: [first] }) =>
      first && first.number > 1 ? `?before=${first.number}` : null,
  });
}

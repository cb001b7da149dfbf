import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageLoading } from '../../ui/spinner.tsx';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** A way on besides trying again. */
  otherwise?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or why there is none. */
export function Loaded<Data>({ query, otherwise, children }: LoadedProps<Data>): ReactNode {
  if (query.isError) {
    const retry = (
      <Button look="outline" busy={query.isFetching} onClick={() => query.refetch()}>
        Try Again
      </Button>
    );
    return (
      <Notice
        tone="problem"
        title="This couldn't be loaded"
        className="mt-6 max-w-xl"
        actions={
          <>
            {retry}
            {otherwise}
          </>
        }
      >
        {query.error.message}
      </Notice>
    );
  }
  if (query.isPaused && (query.isPending || query.isPlaceholderData)) {
    return (
      <Notice tone="note" title="You're offline" className="mt-6 max-w-xl">
        This will load when you reconnect.
      </Notice>
    );
  }
  return query.isPending ? <PageLoading /> : children(query.data);
}

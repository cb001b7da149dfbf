import {
  QueryCache,
  QueryClient,
  QueryClientProvider,
  type UseQueryResult,
  useQuery,
} from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Parser } from '../../domain/parser.ts';
import { readAsStaff } from '../../local/api/admin-api.ts';
import { ApiError, isRefusal, needsSignIn } from '../../local/api/api-error.ts';
import { checkSession } from '../../local/session/session.ts';

const STALE_MS = 5 * 60_000;

/** If her session or her role has gone, the gate closes the console. */
function noticeLostAccess(error: unknown): void {
  if (needsSignIn(error) || (error instanceof ApiError && error.code === 'admin-only')) void checkSession();
}

function createClient(): QueryClient {
  return new QueryClient({
    queryCache: new QueryCache({ onError: noticeLostAccess }),
    defaultOptions: {
      queries: {
        staleTime: STALE_MS,
        retry: (failures, error) => failures < 1 && !isRefusal(error) && !needsSignIn(error),
        refetchOnWindowFocus: false,
        // A colleague may have acted since the screen was last open.
        refetchOnMount: 'always',
        refetchOnReconnect: 'always',
      },
    },
  });
}

/** Holds what staff have read, in memory, for as long as the console is open to this account. */
export function StaffData({ children }: { children: ReactNode }): ReactElement {
  const [client] = useState(createClient);
  useEffect(() => () => client.clear(), [client]);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}

/** Reads a path under /api/admin. */
export function useStaffQuery<T>(path: string, schema: Parser<T>): UseQueryResult<T> {
  return useQuery({ queryKey: [path], queryFn: () => readAsStaff(path, schema) });
}

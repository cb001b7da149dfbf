import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { z } from 'zod';
import { type Page, pageSchema } from '../../domain/api/admin-list.ts';
import { readAsStaff } from '../../local/api/admin-api.ts';
import { type Address, useAddress } from './use-address.ts';

export interface Filter {
  /** Its name in the address and in the request. */
  name: string;
  label: string;
  /** Labels by value. The first is the default, and `all` filters nothing. */
  choices: Record<string, string>;
}

export interface List<Row> extends Address {
  query: UseQueryResult<Page<Row>>;
  filters: (Filter & { value: string })[];
  /** The search and the filters, as a query with no page. */
  narrowing: string;
  /** Changes the search or a filter, and goes back to the first page. */
  narrow(change: Address['params']): void;
}

/** A list under /api/admin. Its search, filters and page are in the address, so they survive a reload. */
export function useList<Row>(path: string, rowSchema: z.ZodType<Row>, offered: Filter[] = []): List<Row> {
  const address = useAddress();
  const { q, after, before } = address.params;
  const filters = offered.map((filter) => {
    const values = Object.keys(filter.choices);
    return {
      ...filter,
      value: values.find((value) => value === address.params[filter.name]) ?? values[0] ?? 'all',
    };
  });

  const request = new URLSearchParams();
  if (q) request.set('q', q);
  for (const { name, value } of filters) if (value !== 'all') request.set(name, value);
  const narrowing = String(request);
  for (const [name, value] of Object.entries({ after, before })) if (value) request.set(name, value);

  const query = useQuery({
    queryKey: [path, String(request)],
    queryFn: () => readAsStaff(`${path}?${request}`, pageSchema(rowSchema)),
    placeholderData: keepPreviousData,
    // Going back to a page or a filter reads it again.
    gcTime: 0,
  });
  return {
    ...address,
    query,
    filters,
    narrowing,
    narrow: (change) => address.replace({ ...change, after: undefined, before: undefined, open: undefined }),
  };
}

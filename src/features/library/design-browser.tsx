import { type ReactElement, useMemo } from 'react';
import { useDesigns } from '../../local/hooks/use-designs.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { Button } from '../../ui/button.tsx';
import { countOf } from '../../ui/format.ts';
import { PageLoading } from '../../ui/spinner.tsx';
import { DesignFilters, SortChoice } from './design-filters.tsx';
import { DesignGrid } from './design-grid.tsx';
import type { QueryProps } from './design-query.ts';
import { EmptyRail, NoDesigns } from './empty-rail.tsx';
import { indexDesigns, searchDesigns } from './search-designs.ts';

/** All her designs, with the means to find one. */
export function DesignBrowser({ query, onQuery }: QueryProps): ReactElement {
  const store = useStore();
  const designs = useDesigns();
  const index = useMemo(() => indexDesigns(designs ?? []), [designs]);
  if (!store || !designs) return <PageLoading />;
  if (designs.length === 0) return <NoDesigns />;

  const found = searchDesigns(index, query);
  const total = countOf(designs.length, 'design');
  const showAll = (
    <Button look="outline" onClick={() => onQuery({ q: undefined, category: undefined })}>
      Show all designs
    </Button>
  );
  return (
    <>
      <div className="mb-4 flex flex-col justify-between gap-x-10 md:mb-8 xl:flex-row">
        <DesignFilters query={query} onQuery={onQuery} />
        <div className="flex items-center justify-between gap-8">
          <p role="status" className="text-sm text-muted">
            {found.length === designs.length ? total : `${found.length} of ${total}`}
          </p>
          <SortChoice query={query} onQuery={onQuery} />
        </div>
      </div>
      {found.length > 0 ? (
        <DesignGrid key={JSON.stringify(query)} store={store} designs={found} />
      ) : (
        <EmptyRail title="No gown matches" action={showAll}>
          {query.q
            ? `Nothing here answers to “${query.q}”. Try a colour, a fabric or a neckline.`
            : 'You have no design for this occasion yet.'}
        </EmptyRail>
      )}
    </>
  );
}

import type { ReactElement } from 'react';
import type { Category } from '../../domain/gown/gown.ts';
import { type QueryProps, type Sort, sortSchema } from './design-query.ts';
import { DesignSearch } from './design-search.tsx';

const OCCASIONS: readonly { label: string; category: Category | undefined }[] = [
  { label: 'All', category: undefined },
  { label: 'Wedding', category: 'wedding' },
  { label: 'Evening', category: 'evening' },
  { label: 'Cocktail', category: 'cocktail' },
];

const SORT_LABELS: Record<Sort, string> = {
  newest: 'Newest first',
  oldest: 'Oldest first',
  edited: 'Last changed',
  name: 'By name',
};

export function DesignFilters({ query, onQuery }: QueryProps): ReactElement {
  return (
    <search className="flex flex-wrap items-center gap-x-10 gap-y-2">
      <div className="w-full lg:w-88">
        <DesignSearch value={query.q ?? ''} onSearch={(q) => onQuery({ q: q || undefined })} />
      </div>
      <fieldset className="-mx-2 flex flex-wrap sm:gap-x-2">
        <legend className="sr-only">Occasion</legend>
        {OCCASIONS.map(({ label, category }) => (
          <button
            key={label}
            type="button"
            aria-pressed={query.category === category}
            onClick={() => onQuery({ category })}
            className="eyebrow min-h-11 min-w-11 px-2 text-muted underline-offset-8 hover:text-ink aria-pressed:text-ink aria-pressed:underline"
          >
            {label}
          </button>
        ))}
      </fieldset>
    </search>
  );
}

export function SortChoice({ query, onQuery }: QueryProps): ReactElement {
  return (
    <select
      aria-label="Sort"
      value={query.sort ?? 'newest'}
      onChange={(event) => onQuery({ sort: sortSchema.parse(event.target.value) })}
      className="h-11 cursor-pointer pr-1 text-base md:text-sm"
    >
      {sortSchema.options.map((sort) => (
        <option key={sort} value={sort}>
          {SORT_LABELS[sort]}
        </option>
      ))}
    </select>
  );
}

import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { MAX_SEARCH_LENGTH } from '../../domain/api/admin-list.ts';
import { Button } from '../../ui/button.tsx';
import { countOf } from '../../ui/format.ts';
import { SearchField } from '../search-field.tsx';
import { Segmented } from '../segmented.tsx';
import { Loaded } from './loaded.tsx';
import { Table, type TableShape } from './table.tsx';
import type { List } from './use-list.ts';

interface ListViewProps<Row> extends TableShape<Row> {
  list: List<Row>;
  /** What can be searched for, as the field's name. */
  searchLabel: string;
  /** Said when there are no rows and no search. */
  empty: string;
  /** False for a list that is not newest first. */
  isByDate?: boolean;
  /** The open row's panel. It closes when the row leaves the page, as a confirmed request does. */
  panel: (row: Row, close: () => void) => ReactNode;
}

/** A list with its search, filters, paging and every state it can be in. */
export function ListView<Row extends { id: string }>({
  list,
  searchLabel,
  empty,
  isByDate = true,
  panel,
  ...table
}: ListViewProps<Row>): ReactElement {
  const { q = '', after, before, open } = list.params;
  const openRow = list.query.data?.rows.find(({ id }) => id === open);
  const isNarrowed = Boolean(q.trim() || after || before);
  const startOver = isNarrowed && (
    <Button look="outline" onClick={() => list.narrow({ q: undefined })}>
      {q ? 'Clear search' : `Go to the ${isByDate ? 'newest' : 'first'}`}
    </Button>
  );
  const nothing = q.trim() ? `Nothing here matches “${q.trim()}”.` : 'There is nothing more on this page.';

  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-4">
        <div className="max-w-md grow basis-64">
          <SearchField
            label={searchLabel}
            placeholder={searchLabel}
            maxLength={MAX_SEARCH_LENGTH}
            value={q}
            onSearch={(text) => list.narrow({ q: text || undefined })}
          />
        </div>
        {list.filters.map(({ name, label, choices, value }) => (
          <Segmented
            key={name}
            label={label}
            options={Object.entries(choices).map(([choice, words]) => ({ value: choice, label: words }))}
            value={value}
            onChange={(choice) => list.narrow({ [name]: choice })}
            className="overflow-x-auto max-sm:w-full"
          />
        ))}
      </div>
      <Loaded query={list.query} otherwise={startOver}>
        {({ rows, next, previous }) => (
          <div
            aria-busy={list.query.isFetching}
            className={clsx('mt-6 transition-opacity', list.query.isPlaceholderData && 'opacity-70')}
          >
            <p
              role="status"
              className={
                rows.length > 0
                  ? 'sr-only'
                  : 'headline px-4 pt-16 pb-6 text-center text-2xl wrap-anywhere text-muted'
              }
            >
              {rows.length > 0 ? countOf(rows.length, 'row') : isNarrowed ? nothing : empty}
            </p>
            {rows.length > 0 ? (
              <Table rows={rows} onOpen={({ id }) => list.replace({ open: id })} {...table} />
            ) : (
              <div className="text-center">{startOver}</div>
            )}
            {(next || previous) && (
              <nav aria-label="Pages" className="mt-6 flex justify-between">
                <Button
                  look="outline"
                  disabled={!previous}
                  onClick={() => list.push({ before: previous ?? undefined, after: undefined })}
                >
                  {isByDate ? 'Newer' : 'Previous'}
                </Button>
                <Button
                  look="outline"
                  disabled={!next}
                  onClick={() => list.push({ after: next ?? undefined, before: undefined })}
                >
                  {isByDate ? 'Older' : 'Next'}
                </Button>
              </nav>
            )}
          </div>
        )}
      </Loaded>
      {openRow && panel(openRow, () => list.replace({ open: undefined }))}
    </>
  );
}

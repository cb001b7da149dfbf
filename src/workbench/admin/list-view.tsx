import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { MAX_SEARCH_LENGTH } from '../../domain/api/admin-list.ts';
import { Button } from '../../ui/button.tsx';
import { countOf } from '../../ui/format.ts';
import { SearchField } from '../search-field.tsx';
import { Segmented } from '../segmented.tsx';
import { ExportButton } from './export-button.tsx';
import { Loaded } from './loaded.tsx';
import { Table, type TableShape } from './table.tsx';
import type { List } from './use-list.ts';

const PAGING = {
  newest: { back: 'Newer', on: 'Older', first: 'Go to the newest' },
  soonest: { back: 'Sooner', on: 'Later', first: 'Go to the first' },
};

interface ListViewProps<Row> extends TableShape<Row> {
  list: List<Row>;
  /** What can be searched for, as the field's name. */
  searchLabel: string;
  /** Said when there are no rows and no search. */
  empty: string;
  /** Its name under /api/admin/exports, if it can be downloaded. */
  exportAs?: string;
  /** The open row's panel. It closes when the row leaves the page, as a confirmed request does. */
  panel?: (row: Row, close: () => void) => ReactNode;
  /** For a row that leads elsewhere. Otherwise its id is put in the address as `open`. */
  onOpen?: (row: Row) => void;
  /** Which rows the server gives first. */
  order?: keyof typeof PAGING;
}

/** A list with its search, filters, paging and every state it can be in. */
export function ListView<Row extends { id: string }>({
  list,
  searchLabel,
  empty,
  exportAs,
  panel,
  onOpen = ({ id }): void => list.replace({ open: id }),
  order = 'newest',
  ...table
}: ListViewProps<Row>): ReactElement {
  const { q = '', after, before, open } = list.params;
  const openRow = list.query.data?.rows.find(({ id }) => id === open);
  const isNarrowed = Boolean(q.trim() || after || before);
  const startOver = isNarrowed && (
    <Button look="outline" onClick={() => list.narrow({ q: undefined })}>
      {q ? 'Clear search' : PAGING[order].first}
    </Button>
  );
  const nothing = q.trim() ? `Nothing here matches “${q.trim()}”.` : 'There is nothing more on this page.';

  return (
    <>
      <div className="flex flex-wrap items-end gap-x-6 gap-y-4">
        <div className="grow basis-64">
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
        {exportAs && <ExportButton name={exportAs} narrowing={list.narrowing} />}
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
              <Table rows={rows} onOpen={onOpen} {...table} />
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
                  {PAGING[order].back}
                </Button>
                <Button
                  look="outline"
                  disabled={!next}
                  onClick={() => list.push({ after: next ?? undefined, before: undefined })}
                >
                  {PAGING[order].on}
                </Button>
              </nav>
            )}
          </div>
        )}
      </Loaded>
      {openRow && panel?.(openRow, () => list.replace({ open: undefined }))}
    </>
  );
}

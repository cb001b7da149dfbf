import { useBlocker } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { type BookChange, changesBetween, entriesOf } from '../../../domain/pricing/entries.ts';
import { type StaffPriceBook, staffPriceBookSchema } from '../../../domain/pricing/price-book.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Button } from '../../../ui/button.tsx';
import { countOf, dayAndTime } from '../../../ui/format.ts';
import { Notice } from '../../../ui/notice.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Action } from '../../../workbench/admin/action.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { BookGroupFields, type Editing } from './book-group.tsx';
import { BOOK_FIELDS, BOOK_GROUPS } from './fields.ts';
import { SampleEstimate } from './sample-estimate.tsx';
import { inWords, readTyped, type Typed } from './typed-figures.ts';

function ChangeList({ changes }: { changes: BookChange[] }): ReactElement {
  return (
    <ul className="space-y-1.5 text-sm">
      {BOOK_FIELDS.flatMap(({ path, name, measure }) =>
        changes
          .filter((change) => change.path === path)
          .map(({ from, to }) => (
            <li key={path}>
              {name}, from {inWords(from, measure)} to{' '}
              <strong className="font-semibold">{inWords(to, measure)}</strong>
            </li>
          )),
      )}
    </ul>
  );
}

interface BookFormProps {
  edition: StaffPriceBook;
  typed: Typed;
  onTyped: (typed: Typed) => void;
}

/** What she types lies over the book in force, so a colleague's save shows through wherever she has not typed. */
function BookForm({ edition, typed, onTyped }: BookFormProps): ReactElement {
  const { book, faults } = readTyped(edition.book, typed);
  const changes = changesBetween(edition.book, book);
  const faultCount = Object.keys(faults).length;
  const isTouched = changes.length + faultCount > 0;
  const [begunOn, setBegunOn] = useState(edition.book);
  if (!isTouched && begunOn !== edition.book) setBegunOn(edition.book);
  const theirs = changesBetween(begunOn, edition.book);
  useBlocker({
    disabled: !isTouched,
    shouldBlockFn: () => !window.confirm('Leave without saving the price book?'),
  });

  const editing: Editing = {
    saved: entriesOf(edition.book),
    typed,
    faults,
    changed: new Set(changes.map(({ path }) => path)),
    onType: (path, value) => onTyped({ ...typed, [path]: value }),
  };

  async function save(): Promise<string> {
    await postAsStaff('/price-book', { revision: edition.revision, book });
    onTyped({});
    return 'The price book is saved';
  }

  return (
    <>
      {edition.saved ? (
        <p className="mb-8 text-sm wrap-anywhere text-muted">
          Last saved {dayAndTime.format(new Date(edition.saved.at))}
          {edition.saved.by && ` by ${edition.saved.by}`}.
        </p>
      ) : (
        <Notice tone="note" title="These are starting figures" className="mb-8">
          They come with the software, and are no atelier's real prices. Brides see estimates made from them
          until you save your own.
        </Notice>
      )}
      <div className="grid items-start gap-10 xl:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="xl:sticky xl:top-24 xl:order-last">
          <SampleEstimate saved={edition.book} typed={book} />
        </div>
        <div className="space-y-10">
          {BOOK_GROUPS.map((group) => (
            <BookGroupFields key={group.title} group={group} editing={editing} />
          ))}
        </div>
      </div>
      {isTouched && (
        <div className="sticky bottom-0 mt-8 flex flex-wrap items-center gap-x-4 gap-y-2 border-t border-ink bg-paper py-3">
          <p role="status" className="grow text-sm">
            {faultCount > 0
              ? `${countOf(faultCount, 'figure')} to correct`
              : `${countOf(changes.length, 'change')} to save`}
          </p>
          <Button look="link" onClick={() => onTyped({})}>
            Discard
          </Button>
          {faultCount === 0 && (
            <Action
              label="Save"
              look="solid"
              description="New estimates use these at once. Quotes already sent do not change."
              initial={{}}
              run={save}
            >
              {() => (
                <>
                  <ChangeList changes={changes} />
                  {theirs.length > 0 && (
                    <Notice tone="note" title="Saved by someone else meanwhile">
                      <ChangeList changes={theirs} />
                    </Notice>
                  )}
                </>
              )}
            </Action>
          )}
        </div>
      )}
    </>
  );
}

export function PriceBookScreen(): ReactElement {
  const query = useStaffQuery('/price-book', staffPriceBookSchema);
  // Held here, so that a failed reading of the book loses nothing that was typed.
  const [typed, setTyped] = useState<Typed>({});
  return (
    <>
      <PageHeading
        title="Price Book"
        lead="What estimates are made from: the prices a bride pays, in US dollars."
      />
      <Loaded query={query}>
        {(edition) => <BookForm edition={edition} typed={typed} onTyped={setTyped} />}
      </Loaded>
    </>
  );
}

import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { GallerySearch } from './gallery-search.ts';

interface FilterLinksProps {
  name: keyof GallerySearch;
  /** The label for no filter. */
  all: string;
  labels: Record<string, string>;
  filters: GallerySearch;
}

/** Links, so that a choice can be shared, gone back from, and made with no script. */
export function FilterLinks({ name, all, labels, filters }: FilterLinksProps): ReactElement {
  const choices: [string | undefined, string][] = [[undefined, all], ...Object.entries(labels)];
  return (
    <nav aria-label={`Filter by ${name}`} className="flex max-w-full gap-x-4.5 overflow-x-auto">
      {choices.map(([value, label]) => (
        <Link
          key={label}
          to="/gallery"
          search={{ ...filters, [name]: value }}
          activeOptions={{ exact: true, explicitUndefined: true }}
          resetScroll={false}
          className={clsx(
            'flex min-h-11 min-w-11 shrink-0 items-center -outline-offset-2 justify-center underline-offset-8 transition-colors hover:text-ink',
            name === 'type' ? 'headline text-xl md:text-2xl' : 'text-sm',
            value === filters[name] ? 'underline decoration-1' : 'text-muted',
          )}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

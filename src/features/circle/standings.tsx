import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { type ReactElement, useMemo } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import type { LinkedGown } from '../../domain/documents/link.ts';
import { gownTitle } from '../../language/describe-gown.ts';
import { useLatest } from '../../local/hooks/use-latest.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { countOf } from '../../ui/format.ts';
import { GownSketch } from '../../ui/gown-sketch.tsx';
import { gownNumber, guestName } from '../../workbench/links/link-status.ts';
import { StoredImage } from '../../workbench/stored-image.tsx';
import type { Standing } from './tally.ts';

interface StandingsProps {
  standings: Standing[];
  designs: Design[];
  /** As the guests of one link see them. */
  numbered?: boolean;
}

export function Standings({ standings, designs, numbered = false }: StandingsProps): ReactElement {
  const counts = standings.map(({ voters }) => voters.length);
  const total = counts.reduce((sum, count) => sum + count, 0);
  return (
    <ul
      aria-label="Votes"
      className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-x-4 gap-y-6 lg:grid-cols-[repeat(auto-fill,minmax(11rem,1fr))]"
    >
      {standings.map(({ gown, voters }, position) => (
        <li key={`${gown.designId}/${gown.versionId}`} className="text-sm">
          <LinkedPicture gown={gown} />
          <div aria-hidden className="mt-2 h-1 bg-rule">
            <div
              style={{ width: `${total && (100 * voters.length) / total}%` }}
              className={clsx(
                'h-full transition-[width]',
                voters.length === Math.max(...counts) ? 'bg-accent' : 'bg-edge',
              )}
            />
          </div>
          <p className="mt-2 flex items-baseline justify-between gap-2">
            <span className="headline text-2xl">{countOf(voters.length, 'vote')}</span>
            {numbered && <span className="eyebrow text-muted">{gownNumber(position)}</span>}
          </p>
          <LinkedName gown={gown} designs={designs} />
          <p className="text-xs leading-relaxed wrap-anywhere text-muted">
            {voters.map(guestName).join(', ')}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function LinkedPicture({ gown }: { gown: LinkedGown }): ReactElement {
  const store = useStore();
  const erasures = useLatest(useMemo(() => store?.erasures.watchList(), [store]));
  const isErased = erasures?.some(({ pictures }) => pictures.includes(gown.front));
  return (
    <div className="aspect-2/3 overflow-hidden bg-linen">
      {isErased ? (
        <GownSketch className="mx-auto h-full w-1/2 text-edge" />
      ) : (
        <StoredImage hash={gown.front} alt="" thumbnail />
      )}
    </div>
  );
}

/** Leads to the design, unless she has deleted it. */
export function LinkedName({ gown, designs }: { gown: LinkedGown; designs: Design[] }): ReactElement {
  const design = designs.find(({ id }) => id === gown.designId);
  const name = design?.title?.trim() || gownTitle(gown.gown);
  if (!design) return <p className="py-3 text-muted">{name} (deleted)</p>;
  return (
    <Link
      to="/design-results"
      search={{ design: design.id }}
      className="flex min-h-11 items-center wrap-anywhere underline-offset-4 hover:underline"
    >
      {name}
    </Link>
  );
}

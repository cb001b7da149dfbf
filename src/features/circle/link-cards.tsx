import { type ReactElement, useId } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import type { Link } from '../../local/store/links.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { CommentList } from '../../workbench/links/comment-list.tsx';
import { LinkControls } from '../../workbench/links/link-controls.tsx';
import { isOpen } from '../../workbench/links/link-status.ts';
import { LinkedName, LinkedPicture, Standings } from './standings.tsx';
import { tally } from './tally.ts';

interface CardProps {
  store: LocalStore;
  link: Link;
  designs: Design[];
}

/** One link to her circle, with all that has come of it. */
export function CircleCard(props: CardProps): ReactElement {
  const { link, designs } = props;
  const headingId = useId();
  return (
    <article
      aria-labelledby={headingId}
      className="grid grid-cols-1 gap-x-14 gap-y-6 border-t border-rule py-8 lg:grid-cols-[23rem_1fr]"
    >
      <div>
        <p className="eyebrow text-accent">{shownOn(link, designs)}</p>
        <h2 id={headingId} className="headline mt-2 mb-4 text-3xl wrap-anywhere">
          {link.label || 'Your circle'}
        </h2>
        {link.caption && (
          <p className="-mt-1 mb-4 font-display text-xl leading-snug wrap-anywhere italic">{link.caption}</p>
        )}
        <Controls {...props} />
      </div>
      <div className="space-y-6 text-sm">
        <Standings standings={tally([link])} designs={designs} numbered />
        {link.comments.length > 0 ? (
          <CommentList comments={link.comments} />
        ) : (
          isOpen(link) && <p className="text-muted">Comments will appear here as they come in.</p>
        )}
      </div>
    </article>
  );
}

export function ShareCard(props: CardProps): ReactElement {
  const { link, designs } = props;
  return (
    <li>
      {link.gowns.map((gown) => (
        <div key={gown.designId} className="grid grid-cols-[5.5rem_minmax(0,1fr)] items-start gap-5">
          <LinkedPicture gown={gown} />
          <div>
            <p className="eyebrow text-accent">{shownOn(link, designs)}</p>
            <LinkedName gown={gown} designs={designs} />
            <Controls {...props} />
          </div>
        </div>
      ))}
    </li>
  );
}

function Controls({ store, link, designs }: CardProps): ReactElement {
  const hasDesign = link.gowns.some(({ designId }) => designs.some(({ id }) => id === designId));
  const closedBecause = hasDesign ? undefined : 'Closed, because you deleted what it showed.';
  return <LinkControls store={store} link={link} closedBecause={closedBecause} />;
}

function shownOn({ onForm, gowns }: Link, designs: Design[]): string {
  if (onForm) return 'On the dress form';
  const wearers = gowns.map(({ designId }) => designs.find(({ id }) => id === designId)?.wearer.kind);
  return wearers.every((kind) => kind === 'figure') ? 'On your figure' : 'On you';
}

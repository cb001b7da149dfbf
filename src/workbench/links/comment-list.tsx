import type { ReactElement } from 'react';
import type { LinkComment } from '../../domain/documents/link.ts';
import { gownNumber, guestName, longDay } from './link-status.ts';

/** Newest first. */
export function CommentList({ comments }: { comments: LinkComment[] }): ReactElement {
  return (
    <ul aria-label="Comments" className="space-y-5">
      {[...comments].reverse().map(({ id, name, text, gown, at }) => (
        <li key={id} className="animate-rise border-l border-gilt pl-4 wrap-anywhere">
          <p dir="auto" className="leading-relaxed whitespace-pre-line">
            {text}
          </p>
          <p className="mt-1 text-xs text-muted">
            <bdi>{guestName(name)}</bdi>
            {gown !== null && `, on ${gownNumber(gown)}`} · {longDay.format(at)}
          </p>
        </li>
      ))}
    </ul>
  );
}

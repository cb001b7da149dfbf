import type { ReactNode } from 'react';
import type { Gown } from '../../domain/gown/gown.ts';
import { gownTitle } from '../../language/describe-gown.ts';

/** A gown's title for a headline, where "A-line" must not break at its hyphen. */
export function GownName({ gown }: { gown: Gown }): ReactNode {
  return gownTitle(gown)
    .split(/(\S+-\S+)/)
    .map((part, index) =>
      index % 2 === 0 ? (
        part
      ) : (
        <span key={part} className="whitespace-nowrap">
          {part}
        </span>
      ),
    );
}

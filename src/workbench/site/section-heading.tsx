import { clsx } from 'clsx';
import type { ReactElement } from 'react';

interface SectionHeadingProps {
  eyebrow: string;
  title: string;
  lead?: string;
  isOnDark?: boolean;
}

export function SectionHeading({ eyebrow, title, lead, isOnDark }: SectionHeadingProps): ReactElement {
  return (
    <div>
      <p className={clsx('eyebrow', isOnDark ? 'text-gilt' : 'text-accent')}>{eyebrow}</p>
      <h2 className="headline mt-4 text-4xl md:text-5xl xl:text-6xl">{title}</h2>
      {lead && (
        <p
          className={clsx(
            'mt-5 max-w-xl leading-relaxed text-pretty',
            isOnDark ? 'text-paper/80' : 'text-muted',
          )}
        >
          {lead}
        </p>
      )}
    </div>
  );
}

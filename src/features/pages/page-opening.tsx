import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Opening } from '../../content/article.ts';
import { LookImage } from '../../workbench/site/look-image.tsx';

export function PageOpening({ eyebrow, title, lead, look }: Opening): ReactElement {
  return (
    <header
      className={clsx(
        'page grid items-center gap-10 py-12 md:gap-16',
        look ? 'md:grid-cols-[7fr_5fr] md:py-16' : 'text-center md:py-24',
      )}
    >
      <div className={clsx('max-w-3xl', !look && 'mx-auto')}>
        <p className="eyebrow text-accent">{eyebrow}</p>
        <h1 className="headline mt-4 text-5xl md:mt-6 lg:text-7xl">{title}</h1>
        <p
          className={clsx(
            'mt-6 max-w-xl leading-relaxed text-pretty text-muted md:text-lg',
            !look && 'mx-auto',
          )}
        >
          {lead}
        </p>
      </div>
      {look && (
        <LookImage
          look={look}
          sizes="(min-width: 48rem) 26rem, 18rem"
          loading="eager"
          className="mx-auto w-full max-w-72 rounded-t-full md:max-w-104"
        />
      )}
    </header>
  );
}

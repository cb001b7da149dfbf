import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Section } from '../../content/article.ts';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { Prose } from './prose.tsx';

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII'];

/** A heading in the margin, and its matter beside it. */
export function Chapter({
  id,
  title,
  children,
}: {
  id: string;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section
      id={id}
      className="grid grid-cols-1 gap-x-16 gap-y-6 border-t border-rule py-10 md:py-16 lg:grid-cols-[4fr_8fr]"
    >
      <h2 className="headline text-3xl md:text-4xl">{title}</h2>
      {children}
    </section>
  );
}

export function Sections({ sections }: { sections: Section[] }): ReactElement {
  return (
    <div className="page">
      {sections.map(({ id, title, blocks, look }, index) =>
        look ? (
          <section
            key={id}
            id={id}
            className="mx-auto grid max-w-6xl items-center gap-8 pb-16 md:grid-cols-2 md:gap-16 md:pb-24"
          >
            <LookImage
              look={look}
              sizes="(min-width: 48rem) 28rem, 90vw"
              loading={index === 0 ? 'eager' : 'lazy'}
              className={clsx('mx-auto w-full max-w-md', index % 2 === 1 && 'md:order-last')}
            />
            <div>
              <p aria-hidden className="headline text-2xl text-accent italic">
                {NUMERALS[index]}
              </p>
              <h2 className="headline mt-2 mb-6 text-4xl md:text-5xl">{title}</h2>
              <Prose blocks={blocks} />
            </div>
          </section>
        ) : (
          <Chapter key={id} id={id} title={title}>
            <Prose blocks={blocks} />
          </Chapter>
        ),
      )}
    </div>
  );
}

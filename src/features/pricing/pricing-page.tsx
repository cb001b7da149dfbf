import type { ReactElement } from 'react';
import type { LookId } from '../../content/gallery.ts';
import { PRICING_NOTES, PRICING_SECTION } from '../../content/home.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { PlanTable } from '../../workbench/site/plan-table.tsx';

const NOTE_LOOKS: readonly LookId[] = ['timeless-beauty', 'gala-night', 'modern-romance'];

export function PricingPage(): ReactElement {
  return (
    <div className="page pb-16 md:pb-24 xl:pt-8">
      <PlanTable>
        {' '}
        <PageHeading {...PRICING_SECTION} />
        <h2 className="sr-only">Plans</h2>
      </PlanTable>
      <div className="mt-14 grid gap-x-5 gap-y-12 md:mt-20 md:grid-cols-3">
        {PRICING_NOTES.map(({ title, text }, index) => (
          <section key={title}>
            <LookImage
              look={NOTE_LOOKS[index] ?? 'classic-elegance'}
              alt=""
              sizes="(min-width: 48rem) 30vw, 90vw"
              className="w-full"
            />
            <h2 className="headline mt-5 text-3xl">{title}</h2>
            <p className="mt-2.5 text-sm leading-relaxed text-muted md:pr-6">{text}</p>
          </section>
        ))}
      </div>
    </div>
  );
}

import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Category } from '../../domain/gown/gown.ts';
import { CATEGORY_CARDS } from '../../workbench/categories.ts';
import { StepHeading } from './step-heading.tsx';

export function CategoryStep({ onChoose }: { onChoose: (category: Category) => void }): ReactElement {
  return (
    <div className="animate-rise">
      <div className="text-center">
        <StepHeading>Choose Your Design Category</StepHeading>
        <p className="mt-3 text-balance text-muted">Select a category to continue with your design</p>
      </div>
      <ul className="mx-auto mt-8 grid max-w-[max(48rem,min(72rem,200svh-44rem))] gap-4 sm:grid-cols-3 lg:gap-8">
        {CATEGORY_CARDS.map(({ category, label, description, picture }) => (
          <li key={category}>
            <button
              type="button"
              onClick={() => onChoose(category)}
              className="group flex w-full items-center gap-4 text-left max-sm:border max-sm:border-rule max-sm:bg-card max-sm:pr-3 sm:flex-col sm:text-center"
            >
              <span className="block w-[36%] shrink-0 overflow-hidden bg-linen sm:w-full">
                <img
                  src={picture}
                  alt=""
                  width={640}
                  height={960}
                  className="w-full transition-transform duration-700 group-hover:scale-[1.03]"
                />
              </span>
              <span className="grow">
                <span className="headline block text-2xl transition-colors group-hover:text-accent lg:text-3xl">
                  {label}
                </span>
                <span className="mt-1.5 block text-sm text-balance text-muted">{description}</span>
              </span>
              <ChevronRight aria-hidden className="size-4 shrink-0 text-muted sm:hidden" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

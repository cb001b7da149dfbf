import type { ReactElement } from 'react';
import { STEP_PICTURE_WIDTH, STEPS, STEPS_SECTION, stepPicturePath } from '../../content/home-steps.ts';
import { SectionHeading } from '../../workbench/site/section-heading.tsx';

const NUMERALS = ['I', 'II', 'III', 'IV', 'V'];

export function HowItWorks(): ReactElement {
  return (
    <section id="how" data-tone="light" className="bg-linen py-16 md:py-28">
      <div className="page">
        <SectionHeading {...STEPS_SECTION} />
        <ol
          aria-label={STEPS_SECTION.title}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls sideways, and a keyboard must be able to.
          tabIndex={0}
          className="-mx-(--gutter) mt-9 grid snap-x snap-mandatory scroll-px-(--gutter) auto-cols-[min(72vw,19rem)] grid-flow-col gap-4 overflow-x-auto px-(--gutter) pb-3 -outline-offset-2 md:mt-14 lg:auto-cols-fr"
        >
          {STEPS.map(({ title, text, alt }, index) => (
            <li key={title} className="snap-start">
              <img
                src={stepPicturePath(index)}
                alt={alt}
                width={STEP_PICTURE_WIDTH}
                height={STEP_PICTURE_WIDTH * 1.5}
                loading="lazy"
                className="w-full bg-edge/25 -indent-[200vw]"
              />
              <p aria-hidden className="headline mt-5 text-xl text-accent italic">
                {NUMERALS[index]}
              </p>
              <h3 className="headline mt-1.5 text-[1.75rem]">{title}</h3>
              <p className="mt-2.5 pr-3 text-sm leading-relaxed text-muted">{text}</p>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

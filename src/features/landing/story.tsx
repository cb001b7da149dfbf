import type { ReactElement } from 'react';
import type { LandingWords } from '../../content/landing.ts';
import { Button } from '../../ui/button.tsx';
import { LookImage } from '../../workbench/site/look-image.tsx';

const NUMERALS = ['I', 'II', 'III', 'IV'];

export function About({ title, paragraphs, facts }: LandingWords['about']): ReactElement {
  return (
    <section id="about" data-tone="light">
      <div className="page grid items-center gap-12 py-20 md:grid-cols-[7fr_5fr] md:py-28 xl:gap-28">
        <LookImage look="quiet-grace" sizes="(min-width: 48rem) 36vw, 90vw" className="w-full order-last" />
        <div className="max-w-xl">
          <p className="eyebrow text-accent">About</p>
          <h2 className="headline mt-4 text-4xl md:text-6xl">{title}</h2>
          {paragraphs.map((paragraph) => (
            <p key={paragraph} className="mt-6 leading-relaxed text-muted md:text-lg">
              {paragraph}
            </p>
          ))}
          <ul className="mt-10 grid grid-cols-[1fr_1fr_auto] gap-5 border-t border-rule pt-7">
            {facts.map(({ figure, meaning }) => (
              <li key={meaning} className="text-sm leading-snug text-muted">
                <span className="headline mb-2 block text-3xl whitespace-nowrap text-ink lg:text-5xl">
                  {figure}
                </span>{' '}
                {meaning}
              </li>
            ))}
          </ul>
        </div>
      </div>
    </section>
  );
}

export function HowItWorks({ title, cards }: LandingWords['how']): ReactElement {
  return (
    <section id="how" data-tone="light" className="bg-linen">
      <div className="page py-20 text-center md:py-28">
        <p className="eyebrow text-accent">How it works</p>
        <h2 className="headline mt-4 text-4xl md:text-6xl">{title}</h2>
        <ol className="mt-12 grid gap-8 text-left sm:grid-cols-2 md:mt-16 lg:grid-cols-4">
          {cards.map((card, index) => (
            <li
              key={card.title}
              className="grid content-start gap-5 max-sm:grid-cols-[2fr_3fr] max-sm:items-center"
            >
              <LookImage
                look={card.look}
                alt=""
                sizes="(min-width: 64rem) 22vw, 40vw"
                className="w-full rounded-t-full"
              />
              <div>
                <p aria-hidden className="headline text-xl text-accent italic">
                  {NUMERALS[index]}
                </p>
                <h3 className="headline mt-1.5 text-2xl xl:text-[1.75rem]">{card.title}</h3>
                <p className="mt-2.5 text-sm leading-relaxed text-muted">{card.text}</p>
              </div>
            </li>
          ))}
        </ol>
        <Button className="mt-12 md:mt-16" onClick={returnToForm}>
          Reserve My Spot
        </Button>
      </div>
    </section>
  );
}

function returnToForm(): void {
  document.querySelector<HTMLElement>('#join input')?.focus({ preventScroll: true });
  scrollTo({
    top: 0,
    behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth',
  });
}

import type { ReactElement } from 'react';

const STEPS = [
  {
    numeral: 'I',
    title: 'Add your photo',
    text: 'One full-length photo is enough, and it stays private to you. With none to hand, choose a figure of your height, size and skin tone.',
  },
  {
    numeral: 'II',
    title: 'Say what you love',
    text: 'Silhouette, neckline, fabric, colour, the length of the train. Use your own words, and we show you what we understood.',
  },
  {
    numeral: 'III',
    title: 'See it on you',
    text: 'The gown is drawn to your shape, front and back. We never slim you, lighten your skin or change your face.',
  },
] as const;

export function HowItWorks(): ReactElement {
  return (
    <section id="how" className="page py-20 md:py-32">
      <p className="eyebrow text-accent">How it works</p>
      <h2 className="headline mt-4 text-4xl md:text-6xl">Three steps to the mirror</h2>
      <ol className="mt-10 grid gap-10 md:mt-16 md:grid-cols-3 md:gap-12">
        {STEPS.map(({ numeral, title, text }) => (
          <li key={title} className="border-t border-rule pt-6">
            <p aria-hidden className="headline text-2xl text-accent italic">
              {numeral}
            </p>
            <h3 className="headline mt-3 text-3xl">{title}</h3>
            <p className="mt-3 max-w-sm leading-relaxed text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

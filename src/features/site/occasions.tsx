import type { ReactElement } from 'react';
import { CATEGORY_CARDS } from '../../workbench/categories.ts';

export function Occasions(): ReactElement {
  return (
    <section className="bg-linen py-20 md:py-32">
      <div className="page">
        <p className="eyebrow text-accent">Drawn in our studio</p>
        <h2 className="headline mt-4 text-4xl md:text-6xl">For the day, and the night</h2>
        <ul className="mt-10 grid gap-10 sm:grid-cols-3 sm:gap-5 md:mt-16 lg:gap-12">
          {CATEGORY_CARDS.map(({ label, description, picture }) => (
            <li key={label}>
              <img src={picture} alt="" width={640} height={960} loading="lazy" className="w-full bg-rule" />
              <h3 className="headline mt-5 text-3xl">{label}</h3>
              <p className="mt-1.5 text-sm text-pretty text-muted">{description}</p>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

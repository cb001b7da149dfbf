import type { ReactElement } from 'react';
import type { Gown } from '../../domain/gown/gown.ts';
import { gownTitle } from '../../language/describe-gown.ts';
import { Notice } from '../../ui/notice.tsx';
import { gownFacts } from './gown-facts.ts';

const list = new Intl.ListFormat('en-GB');

interface GownDetailsProps {
  gown: Gown;
  prompt: string;
  unknownWords: string[];
}

export function GownDetails({ gown, prompt, unknownWords }: GownDetailsProps): ReactElement {
  return (
    <div className="animate-appear space-y-4">
      <div>
        <h2 className="headline text-3xl">{gownTitle(gown)}</h2>
        <p title={prompt} className="mt-2 line-clamp-4 text-sm leading-relaxed wrap-anywhere text-muted">
          “{prompt}”
        </p>
      </div>
      {unknownWords.length > 0 && (
        <Notice tone="note" title="Words we couldn't use">
          <p className="line-clamp-6">{list.format(unknownWords.map((word) => `“${word}”`))}</p>
        </Notice>
      )}
      <section aria-labelledby="understood">
        <h3 id="understood" className="eyebrow border-b border-rule pt-1 pb-2 text-accent">
          What we understood
        </h3>
        <dl className="text-sm">
          {gownFacts(gown).map(([label, value]) => (
            <div key={label} className="flex justify-between gap-5 border-b border-rule py-1.5">
              <dt className="text-muted">{label}</dt>
              <dd className="text-right">{value}</dd>
            </div>
          ))}
        </dl>
        <p className="mt-2 text-xs text-muted">Whatever you left unsaid is our suggestion.</p>
      </section>
    </div>
  );
}

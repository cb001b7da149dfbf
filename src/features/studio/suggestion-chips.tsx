import { RefreshCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Category } from '../../domain/gown/gown.ts';
import { SUGGESTIONS } from '../../language/suggestions.ts';
import { Button } from '../../ui/button.tsx';
import { useIsPhone } from '../../ui/use-media-query.ts';

const DRAWN = 9;
const SHOWN = { phone: { folded: 2, expanded: 4 }, wide: { folded: 3, expanded: 8 } } as const;

/** A fresh hand that repeats nothing from the last one. */
function drawSuggestions(category: Category, previous: readonly string[]): string[] {
  return SUGGESTIONS[category]
    .filter((text) => !previous.includes(text))
    .map((text) => ({ text, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .slice(0, DRAWN)
    .map(({ text }) => text);
}

interface SuggestionChipsProps {
  category: Category;
  message: string;
  onChange: (message: string) => void;
}

export function SuggestionChips({ category, message, onChange }: SuggestionChipsProps): ReactElement {
  const [drawn, setDrawn] = useState(() => drawSuggestions(category, []));
  const [expanded, setExpanded] = useState(false);
  const shown = SHOWN[useIsPhone() ? 'phone' : 'wide'][expanded ? 'expanded' : 'folded'];

  /** One idea replaces another, but words of her own are never written over. */
  function pick(idea: string): void {
    const hers = SUGGESTIONS[category].reduce((text, each) => text.replace(each, ''), message).trim();
    onChange(hers ? `${hers}\n${idea}` : idea);
  }

  return (
    <section aria-labelledby="suggestions">
      <div className="flex items-center gap-2">
        <h2 id="suggestions" className="eyebrow mr-auto text-muted">
          Or start from an idea
        </h2>
        <Button look="link" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? 'Show fewer' : 'Show more'}
        </Button>
        <button
          type="button"
          aria-label="Refresh suggestions"
          title="Refresh suggestions"
          onClick={() => setDrawn(drawSuggestions(category, drawn))}
          className="-mr-3 grid size-11 place-items-center hover:text-accent"
        >
          <RefreshCw aria-hidden className="size-4" />
        </button>
      </div>
      <ul className="mt-1 flex flex-wrap gap-2">
        {drawn.slice(0, shown).map((text) => (
          <li key={text} className="animate-appear">
            <button
              type="button"
              onClick={() => pick(text)}
              className="min-h-11 rounded-[1.375rem] border border-rule bg-card px-4 py-2 text-left text-sm transition-colors hover:border-ink"
            >
              {text}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

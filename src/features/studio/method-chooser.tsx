import { Images, LayoutGrid, type LucideIcon, PenLine } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Method } from '../../domain/documents/draft.ts';

const METHOD_CARDS: readonly { method: Method; label: string; Icon: LucideIcon }[] = [
  { method: 'inspiration', label: 'Upload Inspirational Photo', Icon: Images },
  { method: 'prompt', label: 'Describe Style', Icon: PenLine },
  { method: 'quiz', label: 'Take a Quiz', Icon: LayoutGrid },
];

interface MethodChooserProps {
  chosen: Method;
  onChoose: (method: Method) => void;
}

/** Buttons rather than radios: a change of method clears her words, which an arrow key must not do in passing. */
export function MethodChooser({ chosen, onChoose }: MethodChooserProps): ReactElement {
  return (
    <fieldset aria-label="How would you like to design it?" className="flex gap-2">
      {METHOD_CARDS.map(({ method, label, Icon }) => (
        <button
          key={method}
          type="button"
          aria-pressed={method === chosen}
          onClick={() => method !== chosen && onChoose(method)}
          className="flex flex-1 items-center gap-1.5 border border-rule px-1.5 py-3 text-xs max-lg:flex-col lg:flex-auto lg:justify-center lg:gap-2 lg:px-2.5 leading-tight text-muted transition-colors hover:border-ink aria-pressed:border-ink aria-pressed:bg-card aria-pressed:text-ink"
        >
          <Icon aria-hidden strokeWidth={1.4} className="size-5 shrink-0" />
          <span className="my-auto">{label}</span>
        </button>
      ))}
    </fieldset>
  );
}

import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useId } from 'react';
import type { Detail } from '../../domain/gown/details.ts';
import { gownTitle } from '../../language/describe-gown.ts';
import { Notice } from '../../ui/notice.tsx';
import type { Alteration } from '../../workbench/fitting/alterations.ts';
import { Adjustments } from '../../workbench/fitting/fitting-notices.tsx';
import { type Chip, gownChips } from './gown-chips.ts';

const list = new Intl.ListFormat('en-GB');

export const quoted = (words: readonly string[]): string => list.format(words.map((word) => `“${word}”`));

interface ChipListProps {
  title: string;
  chips: readonly Chip[];
  onOpen: ((detail: Detail) => void) | undefined;
}

function ChipList({ title, chips, onOpen }: ChipListProps): ReactElement | null {
  const id = useId();
  if (chips.length === 0) return null;
  return (
    <section aria-labelledby={id}>
      <h3 id={id} className="eyebrow text-accent">
        {title}
      </h3>
      <ul className="mt-2.5 flex flex-wrap gap-1.5">
        {chips.map(({ detail, text, ours }) => (
          <li key={detail}>
            <button
              type="button"
              aria-haspopup="dialog"
              disabled={!onOpen}
              onClick={() => onOpen?.(detail)}
              className={clsx(
                'min-h-11 rounded-[1.375rem] border border-edge px-3.5 py-1 text-left text-sm transition-colors not-disabled:hover:border-ink pointer-fine:min-h-8 pointer-fine:px-3 pointer-fine:text-[0.8125rem]',
                ours ? 'border-dashed text-muted' : 'bg-card',
              )}
            >
              {text}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface GownDetailsProps {
  shown: Omit<Alteration, 'prompt'>;
  /** The words she began with. */
  prompt: string;
  /** Opens a detail's control. Until the design is saved there is none. */
  onOpen: ChipListProps['onOpen'];
  /** The ways to change it. */
  children: ReactNode;
}

export function GownDetails({ shown, prompt, onOpen, children }: GownDetailsProps): ReactElement {
  const chips = gownChips(shown);
  return (
    <div className="animate-appear space-y-5">
      <div>
        <h2 className="headline text-3xl">{gownTitle(shown.gown)}</h2>
        {prompt && (
          <p title={prompt} className="mt-2 line-clamp-3 text-sm leading-relaxed wrap-anywhere text-muted">
            “{prompt}”
          </p>
        )}
      </div>
      {children}
      {shown.unknownWords.length > 0 && (
        <Notice tone="note" title="Words we couldn't use">
          <p className="line-clamp-6">{quoted(shown.unknownWords)}</p>
        </Notice>
      )}
      <Adjustments adjustments={shown.adjustments} />
      <ChipList title="What we understood" chips={chips.filter(({ ours }) => !ours)} onOpen={onOpen} />
      <ChipList title="What we chose for you" chips={chips.filter(({ ours }) => ours)} onOpen={onOpen} />
    </div>
  );
}

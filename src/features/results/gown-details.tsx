import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useId } from 'react';
import type { Detail } from '../../domain/gown/details.ts';
import { gownTitle } from '../../language/describe-gown.ts';
import { Notice } from '../../ui/notice.tsx';
import type { Alteration } from '../../workbench/fitting/alterations.ts';
import { Adjustments } from '../../workbench/fitting/fitting-notices.tsx';
import { quoted } from '../../workbench/quoted.ts';
import { type Chip, gownChips } from './gown-chips.ts';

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
  /** A photoreal finish has been given the words that we couldn't use. */
  isFinished: boolean;
  /** Her own name for it. */
  title: string | undefined;
  /** The words she began with. */
  prompt: string;
  hint: string | undefined;
  /** Opens a detail's control. Until the design is saved there is none. */
  onOpen: ChipListProps['onOpen'];
  /** What she can do with it: beside the rest on a wide screen. */
  actions: ReactNode;
  /** Notices that she should see before anything else. */
  children: ReactNode;
}

export function GownDetails(props: GownDetailsProps): ReactElement {
  const { shown, isFinished, title, prompt, hint, onOpen, actions, children } = props;
  const chips = gownChips(shown);
  return (
    <div className="grid animate-appear grid-cols-1 gap-5 lg:grid-cols-3 lg:grid-rows-[auto_1fr]">
      <div className="lg:col-span-2 lg:pr-6">
        {hint && <p className="mb-3 text-xs text-muted max-md:text-center">{hint}</p>}
        <h2 className="headline text-3xl wrap-anywhere">{title || gownTitle(shown.gown)}</h2>
        {prompt && (
          <p title={prompt} className="mt-2 line-clamp-3 text-sm leading-relaxed wrap-anywhere text-muted">
            “{prompt}”
          </p>
        )}
        <div className="mt-4 space-y-2.5 empty:hidden">{children}</div>
      </div>
      <div className="empty:hidden lg:row-span-2">{actions}</div>
      <div className="space-y-5 lg:col-span-2 lg:col-start-1 lg:pr-6">
        {shown.unknownWords.length > 0 && (
          <Notice tone="note" title={isFinished ? 'Left to the photoreal finish' : "Words we couldn't use"}>
            <p className="line-clamp-6">{quoted(shown.unknownWords)}</p>
            {isFinished && (
              <p className="text-muted">
                The exact gown is drawn without these words. To have them made, mention them when you ask for
                a quote.
              </p>
            )}
          </Notice>
        )}
        <Adjustments adjustments={shown.adjustments} />
        <ChipList title="What we understood" chips={chips.filter(({ ours }) => !ours)} onOpen={onOpen} />
        <ChipList title="What we chose for you" chips={chips.filter(({ ours }) => ours)} onOpen={onOpen} />
      </div>
    </div>
  );
}

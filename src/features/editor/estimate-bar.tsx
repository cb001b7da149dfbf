import { ChevronUp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { EstimatePanel, type EstimateSubject } from '../../workbench/estimate/estimate-panel.tsx';
import { useEstimate } from '../../workbench/estimate/use-estimate.ts';
import { useSize } from '../../workbench/estimate/use-size.ts';

/** One line that follows each edit, and opens to the whole estimate. */
export function EstimateBar(subject: EstimateSubject): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const shown = useEstimate(subject.fitting.shown.gown, useSize(subject.store, subject.design).size);
  if (!shown) return null;
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="flex min-h-11 shrink-0 items-center gap-3 border-t border-rule px-5 text-sm whitespace-nowrap -outline-offset-2 hover:bg-linen [@media(max-height:40rem)]:hidden"
      >
        <span className="eyebrow text-accent">Estimate</span>
        <span className="tabular-nums">{shown.rangeText}</span>
        <span className="grow truncate text-right text-muted">{shown.leadText}</span>
        <ChevronUp aria-hidden className="size-4 shrink-0" />
      </button>
      {isOpen && (
        <Dialog
          title="To have it made"
          description="It follows each change you make."
          place="side"
          onClose={() => setOpen(false)}
        >
          <div className="mt-6">
            <EstimatePanel {...subject} />
          </div>
        </Dialog>
      )}
    </>
  );
}

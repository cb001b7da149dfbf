import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { type Measuring, measuringSchema } from '../../domain/documents/measuring.ts';
import { useMeasurings } from '../../local/hooks/use-measurings.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { dayAndTime } from '../../ui/format.ts';
import { attempt } from '../../workbench/attempt.ts';
import { historyOf } from './changes.ts';

async function remove({ measurings }: LocalStore, measuring: Measuring): Promise<void> {
  await measurings.remove(measuring.id);
  const restore = (): void => attempt(measurings.create(measuringSchema.parse(measuring)));
  toast('Entry deleted', { action: { label: 'Undo', onClick: restore } });
}

export function MeasuringHistory({ store }: { store: LocalStore }): ReactElement {
  const history = historyOf(useMeasurings() ?? []);
  return (
    <section aria-labelledby="history-title" className="text-sm">
      <h2 id="history-title" className="headline mb-4 text-3xl">
        History
      </h2>
      {history.length === 0 && (
        <p className="leading-relaxed text-muted">
          Each time you confirm, we note here what changed and who held the tape.
        </p>
      )}
      {history.map(({ measuring, changes }, index) => (
        <details key={measuring.id} open={index === 0} className="group border-t border-rule">
          <summary className="flex cursor-pointer list-none items-center gap-3 py-3 [&::-webkit-details-marker]:hidden">
            <span className="grow wrap-anywhere">
              {dayAndTime.format(measuring.confirmedAt)}
              <span className="mt-0.5 block text-xs text-muted">
                {measuring.measuredBy && `Measured by ${measuring.measuredBy}. `}
                {measuring.confirmedBy && `Confirmed by ${measuring.confirmedBy}.`}
              </span>
            </span>
            <ChevronDown aria-hidden strokeWidth={1.4} className="size-4 shrink-0 group-open:rotate-180" />
          </summary>
          <dl className="space-y-1.5">
            {changes.map(({ label, now, was }) => (
              <div key={label} className="flex justify-between gap-3">
                <dt className="text-muted">{label}</dt>
                <dd className="text-right tabular-nums">
                  {now} {was && <span className="text-xs text-muted">(was {was})</span>}
                </dd>
              </div>
            ))}
          </dl>
          {measuring.notes !== undefined && (
            <p className="mt-2 whitespace-pre-line wrap-anywhere text-muted">
              {measuring.notes || 'Notes removed.'}
            </p>
          )}
          <Button look="link" onClick={() => attempt(remove(store, measuring))} className="mb-2">
            Delete this entry
          </Button>
        </details>
      ))}
    </section>
  );
}

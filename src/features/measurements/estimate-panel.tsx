import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { StoredPhoto } from '../../domain/documents/photo.ts';
import { ESTIMATED } from '../../domain/measurements/estimate.ts';
import { formatRange } from '../../domain/measurements/format.ts';
import { MEASUREMENTS } from '../../domain/measurements/list.ts';
import type { Estimate, MeasurementSheet } from '../../domain/measurements/sheet.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { buttonClass } from '../../ui/button.tsx';
import { useEstimatedPhoto } from '../../workbench/measurements/use-measurement-sheet.ts';
import { StoredImage } from '../../workbench/stored-image.tsx';
import { ReadPhotoButton } from './read-photo-button.tsx';

const CONFIDENCE = { low: 'Low confidence', medium: 'Medium confidence', high: 'High confidence' } as const;

const and = new Intl.ListFormat('en-GB');

interface RangesProps {
  sheet: MeasurementSheet;
  estimate: Estimate;
  photo: StoredPhoto | null | undefined;
}

function Ranges({ sheet, estimate, photo }: RangesProps): ReactElement {
  const has = {
    photo: Boolean(photo),
    height: sheet.values.height !== undefined,
    weight: sheet.weightKg !== null,
  };
  const sources = (isHad: boolean): string[] =>
    Object.entries(has).flatMap(([name, is]) => (is === isHad ? name : []));
  return (
    <>
      <div className="flex items-center gap-4">
        {photo && (
          <div className="h-20 w-14 shrink-0">
            <StoredImage
              thumbnail
              hash={photo.preview.thumbnail ?? photo.preview.hash}
              alt="The photo we read"
            />
          </div>
        )}
        <div>
          <p className="eyebrow text-accent">{CONFIDENCE[estimate.confidence]}</p>
          <p className="mt-1 text-muted">From your {and.format(sources(true))}.</p>
        </div>
      </div>
      <dl>
        {ESTIMATED.map((name) => {
          const range = estimate.values[name];
          if (!range) return null;
          return (
            <div key={name} className="flex justify-between gap-3 border-t border-rule py-2">
              <dt>{MEASUREMENTS[name].label}</dt>
              <dd className="text-right tabular-nums">
                {formatRange(range, 'cm')}
                <span className="block text-xs text-muted">{formatRange(range, 'in')}</span>
              </dd>
            </div>
          );
        })}
      </dl>
      {photo?.outline?.isLoose && <p>Your clothes in this photo are loose, so the ranges are wider.</p>}
      {sources(false).length > 0 && <p>Add your {and.format(sources(false))} to narrow them.</p>}
      <p className="text-xs text-muted">
        A guide for pricing, drawn from a survey of other women, so you may fall outside it. A gown is only
        ever cut to the tape.
      </p>
    </>
  );
}

interface EstimatePanelProps {
  store: LocalStore;
  sheet: MeasurementSheet;
  isPaid: boolean;
}

/** It goes once the tape has left nothing to estimate. */
export function EstimatePanel({ store, sheet, isPaid }: EstimatePanelProps): ReactElement | null {
  const photo = useEstimatedPhoto();
  const { estimate } = sheet;
  if (ESTIMATED.every((name) => sheet.values[name] !== undefined)) return null;
  return (
    <section aria-labelledby="estimate-title" className="space-y-4 bg-linen p-6 text-sm leading-relaxed">
      <h2 id="estimate-title" className="headline text-3xl">
        No tape to hand?
      </h2>
      {estimate && <Ranges sheet={sheet} estimate={estimate} photo={photo} />}
      {!estimate && (
        <p>
          {isPaid ? 'We can' : 'On a paid plan, we can'} estimate your bust, waist and hip from your photo,
          height and weight. It is worked out on this device.
        </p>
      )}
      {isPaid && !photo && <ReadPhotoButton store={store} />}
      {!isPaid && (
        <Link to="/pricing" className={buttonClass('outline', 'w-full')}>
          See the plans
        </Link>
      )}
    </section>
  );
}

import { clsx } from 'clsx';
import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { VIEWS, type View } from '../../domain/picture.ts';
import { describeGown } from '../../language/describe-gown.ts';
import type { FittingControls } from '../../workbench/fitting/use-fitting.ts';
import { hasFailed, noteOn, VIEW_LABELS, ViewPicture } from '../../workbench/fitting/view-picture.tsx';

interface StageProps {
  fitting: FittingControls;
  /** The view on show where there is room for only one. */
  facing: View;
  onFace: (view: View) => void;
}

export function Stage({ fitting: { shown, views }, facing, onFace }: StageProps): ReactElement {
  const away: View = facing === 'front' ? 'back' : 'front';
  return (
    <div className="relative flex min-h-0 items-center justify-center gap-5 [container-type:size] lg:m-6">
      {VIEWS.map((view) => (
        <div
          key={view}
          className={clsx(
            'relative aspect-2/3 h-[min(100cqh,150cqw)] bg-rule lg:h-[min(100cqh,75cqw-1rem)]',
            view !== facing && 'max-lg:hidden',
          )}
        >
          <ViewPicture view={view} {...views[view]} description={describeGown(shown.gown)} />
          {hasFailed(views[view]) ? (
            <p className="grid size-full place-items-center p-6 text-center text-sm">
              We couldn't draw the {view} just now. Your changes are kept.
            </p>
          ) : (
            <p className="absolute bottom-0 left-0 bg-paper px-2 py-0.5 text-[0.6875rem] text-muted empty:hidden">
              {noteOn(view, views[view])}
            </p>
          )}
        </div>
      ))}
      <button
        type="button"
        aria-label={`Show ${VIEW_LABELS[away]}`}
        onClick={() => onFace(away)}
        className="absolute right-1 bottom-3 flex size-13 flex-col items-center justify-center gap-1 rounded-full bg-paper text-[0.6875rem] lg:hidden"
      >
        <RotateCw aria-hidden className="size-4" /> {VIEW_LABELS[away]}
      </button>
    </div>
  );
}

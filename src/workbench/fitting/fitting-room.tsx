import { clsx } from 'clsx';
import { RotateCw } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Detail } from '../../domain/gown/details.ts';
import type { View } from '../../domain/picture.ts';
import { describeGown, gownTitle } from '../../language/describe-gown.ts';
import { Button } from '../../ui/button.tsx';
import { GownControls } from '../controls/gown-controls.tsx';
import { bestView } from '../controls/sections.ts';
import { alterByControl, type ControlChange } from './alterations.ts';
import { Adjustments, SaveFailure } from './fitting-notices.tsx';
import type { FittingControls } from './use-fitting.ts';
import { BACK_NOTE, hasFailed, VIEW_LABELS, ViewPicture } from './view-picture.tsx';

interface FittingRoomProps {
  fitting: FittingControls;
  /** The control to open at. */
  detail: Detail;
  onClose: () => void;
}

/** The gown with its controls: beside it on a wide screen, and in a sheet beneath it on a phone. */
export function FittingRoom({ fitting, detail, onClose }: FittingRoomProps): ReactElement {
  const [facing, setFacing] = useState(bestView(detail));
  const [hasAltered, setHasAltered] = useState(false);
  const opener = useRef(document.activeElement);
  const { shown, views, saving, failure } = fitting;
  const away: View = facing === 'front' ? 'back' : 'front';

  // A note takes its room from the controls, and must not hide the one she has just used.
  useEffect(() => {
    if (shown.adjustments.length > 0)
      document.activeElement?.closest('label')?.scrollIntoView({ block: 'nearest' });
  }, [shown.adjustments]);

  function change(set: ControlChange): void {
    const [first] = Object.keys({ ...set.choices, ...set.finish }) as Detail[];
    // Some details show from either side, and she needn't be turned round for those.
    const view = first ? bestView(first, facing) : facing;
    setFacing(view);
    setHasAltered(true);
    fitting.alter(alterByControl(shown, set), view);
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        {/* The overlay is what holds the page behind still. */}
        <Dialog.Overlay />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
          className="fixed inset-0 z-50 grid grid-cols-1 grid-rows-[48%_52%] bg-linen pt-[env(safe-area-inset-top)] outline-none landscape:grid-cols-[1fr_min(28rem,55%)] landscape:grid-rows-1"
        >
          <div className="relative flex min-h-0 items-center justify-center gap-5 [container-type:size] lg:m-6">
            {(['front', 'back'] as const).map((view) => (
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
                  view === 'back' && (
                    <p className="absolute bottom-0 left-0 bg-paper px-2 py-0.5 text-[0.6875rem] text-muted">
                      {BACK_NOTE}
                    </p>
                  )
                )}
              </div>
            ))}
            <button
              type="button"
              aria-label={`Show ${VIEW_LABELS[away]}`}
              onClick={() => setFacing(away)}
              className="absolute right-1 bottom-3 flex size-13 flex-col items-center justify-center gap-1 rounded-full bg-paper text-[0.6875rem] lg:hidden"
            >
              <RotateCw aria-hidden className="size-4" /> {VIEW_LABELS[away]}
            </button>
          </div>

          <div className="flex min-h-0 flex-col bg-paper pb-[env(safe-area-inset-bottom)] shadow-2xl shadow-ink/25">
            <div className="flex items-center gap-3 px-5 pt-2 lg:pt-6 lg:pb-2">
              <div className="min-w-0 grow">
                <Dialog.Title className="headline truncate pb-0.5 text-xl text-nowrap lg:text-2xl">
                  {gownTitle(shown.gown)}
                </Dialog.Title>
                <p role="status" className="text-xs text-muted">
                  {failure ? 'Not saved' : saving ? 'Saving…' : 'Saved'}
                </p>
              </div>
              <Dialog.Close asChild>
                <Button className="max-lg:min-h-11 max-lg:px-5">Done</Button>
              </Dialog.Close>
            </div>
            <GownControls gown={shown.gown} openAt={detail} onChange={change} />
            <div
              className="max-h-[35%] shrink-0 overflow-y-auto"
              tabIndex={shown.adjustments.length > 1 ? 0 : undefined}
            >
              <SaveFailure fitting={fitting} />
              {hasAltered && <Adjustments adjustments={shown.adjustments} />}
            </div>
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

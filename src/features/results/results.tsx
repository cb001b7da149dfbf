import { Link } from '@tanstack/react-router';
import { ArrowLeft, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import type { Detail } from '../../domain/gown/details.ts';
import type { View } from '../../domain/picture.ts';
import { describeGown } from '../../language/describe-gown.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { SaveFailure } from '../../workbench/fitting/fitting-notices.tsx';
import { FittingRoom } from '../../workbench/fitting/fitting-room.tsx';
import { useFitting, type ViewOnShow } from '../../workbench/fitting/use-fitting.ts';
import { drawMissingView } from '../../workbench/generate-design.ts';
import { dismissGeneration, type Generation, startGeneration } from '../../workbench/generation.ts';
import { GenerationProgress } from '../../workbench/generation-progress.tsx';
import { courseOf } from '../../workbench/progress.ts';
import { EarlierDesigns } from './earlier-designs.tsx';
import { FailurePanel } from './failure-panel.tsx';
import { GownDetails } from './gown-details.tsx';
import { OtherTakes } from './other-takes.tsx';
import { RewordButton } from './reword-button.tsx';
import { SlotGrid } from './slot-grid.tsx';
import { VideoSlot, ViewSlot } from './slots.tsx';
import { WordsEdit } from './words-edit.tsx';

interface ResultsProps {
  store: LocalStore;
  /** The run on show, if any. Once it has saved its design, both are given. */
  generation: Generation | null;
  design: Design | undefined;
}

export function Results({ store, generation, design }: ResultsProps): ReactElement {
  const fitting = useFitting(store, design);
  const [openDetail, setOpenDetail] = useState<Detail>();
  const shown = fitting?.shown ?? generation?.reading;
  const prompt = design?.prompt ?? generation?.request.prompt ?? '';
  const gown = shown?.gown;

  function onShow(view: View): ViewOnShow | undefined {
    const picture = generation?.[view];
    return fitting?.views[view] ?? (picture === undefined ? undefined : { picture });
  }

  const slot = (view: View): ReactElement => (
    <ViewSlot
      view={view}
      onShow={onShow(view)}
      description={gown ? describeGown(gown) : ''}
      onRedraw={design && (() => drawMissingView(store, design, view))}
    />
  );

  return (
    <div className="page flex-1 pb-16">
      <div className="grid grid-cols-[auto_1fr] items-center py-2 md:grid-cols-[1fr_auto_1fr] md:py-4">
        <Link
          to="/design"
          onClick={dismissGeneration}
          className={buttonClass('link', 'min-w-11 justify-self-start hover:text-accent')}
        >
          <ArrowLeft aria-hidden /> <span className="max-md:sr-only">Back to Design</span>
        </Link>
        <h1 className="headline text-center text-3xl max-md:pr-11 md:text-4xl">Your Dream Gowns</h1>
      </div>

      {generation?.failure ? (
        <FailurePanel
          failure={generation.failure}
          store={store}
          onRetry={() => startGeneration(store, generation.request)}
        />
      ) : (
        <SlotGrid front={slot('front')} back={slot('back')} video={<VideoSlot />}>
          {generation && (
            <GenerationProgress phase={generation.phase} course={courseOf(generation.request)} />
          )}
          {shown && (
            <GownDetails shown={shown} prompt={prompt} onOpen={fitting && setOpenDetail}>
              {fitting && (
                <div key={design?.id} className="space-y-2.5">
                  <Button
                    aria-haspopup="dialog"
                    onClick={() => setOpenDetail('silhouette')}
                    className="w-full"
                  >
                    <SlidersHorizontal aria-hidden /> Adjust the gown
                  </Button>
                  <WordsEdit fitting={fitting} />
                  <SaveFailure fitting={fitting} />
                </div>
              )}
            </GownDetails>
          )}
          {design && <RewordButton design={design} />}
        </SlotGrid>
      )}
      {design && fitting && <OtherTakes key={design.id} store={store} design={design} fitting={fitting} />}
      {fitting && openDetail && (
        <FittingRoom fitting={fitting} detail={openDetail} onClose={() => setOpenDetail(undefined)} />
      )}
      <EarlierDesigns shownId={design?.id} />
    </div>
  );
}

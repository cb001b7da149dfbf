import { Link } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import type { View } from '../../domain/picture.ts';
import { describeGown } from '../../language/describe-gown.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { buttonClass } from '../../ui/button.tsx';
import { drawMissingView } from '../../workbench/generate-design.ts';
import { dismissGeneration, type Generation, startGeneration } from '../../workbench/generation.ts';
import { GenerationProgress } from '../../workbench/generation-progress.tsx';
import { EarlierDesigns } from './earlier-designs.tsx';
import { FailurePanel } from './failure-panel.tsx';
import { GownDetails } from './gown-details.tsx';
import { RewordButton } from './reword-button.tsx';
import { SlotGrid } from './slot-grid.tsx';
import { VideoSlot, ViewSlot } from './slots.tsx';

interface ResultsProps {
  store: LocalStore;
  /** The run on show, if any. Once it has saved its design, both are given. */
  generation: Generation | null;
  design: Design | undefined;
}

export function Results({ store, generation, design }: ResultsProps): ReactElement {
  const shown = design ? currentVersion(design) : generation;
  const prompt = design?.prompt ?? generation?.request.prompt ?? '';
  const gown = shown?.gown;

  const slot = (view: View): ReactElement => (
    <ViewSlot
      view={view}
      picture={shown?.[view]}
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
          {generation && <GenerationProgress phase={generation.phase} />}
          {gown && <GownDetails gown={gown} prompt={prompt} unknownWords={shown?.unknownWords ?? []} />}
          {design && <RewordButton design={design} />}
        </SlotGrid>
      )}
      <EarlierDesigns shownId={design?.id} />
    </div>
  );
}

import { Link } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { buttonClass } from '../../ui/button.tsx';
import { dismissGeneration, startGeneration } from '../../workbench/generation.ts';
import { DesignOnShow, type DesignOnShowProps } from './design-on-show.tsx';
import { EarlierDesigns } from './earlier-designs.tsx';
import { FailurePanel } from './failure-panel.tsx';

/** A key that changes with the design, but not when a run's design is saved, which would reload its pictures. */
function useShowingKey(designId: string | undefined): number {
  const [showing, setShowing] = useState({ designId, key: 0 });
  if (showing.designId === designId) return showing.key;
  const key = showing.key + (showing.designId ? 1 : 0);
  setShowing({ designId, key });
  return key;
}

export function Results(props: DesignOnShowProps): ReactElement {
  const { store, generation, design } = props;
  const key = useShowingKey(design?.id);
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
        <DesignOnShow key={key} {...props} />
      )}
      <EarlierDesigns shownId={design?.id} />
    </div>
  );
}

import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { GownSketch } from '../../ui/gown-sketch.tsx';
import { dismissGeneration, type RunFailure } from '../../workbench/generation.ts';

interface FailurePanelProps {
  failure: RunFailure;
  store: LocalStore;
  onRetry: () => void;
}

export function FailurePanel({ failure, store, onRetry }: FailurePanelProps): ReactElement {
  const navigate = useNavigate();

  async function changeWearer(): Promise<void> {
    store.draft.update({ photoConfirmed: false });
    await navigate({ to: '/design' });
    dismissGeneration();
  }

  return (
    <div className="flex animate-rise flex-col items-center bg-linen px-6 py-14 text-center md:py-24">
      <GownSketch className="h-40 text-accent" />
      <h2 className="headline mt-8 text-3xl md:text-4xl">We couldn't draw your gown</h2>
      <p role="alert" className="mt-4 max-w-lg leading-relaxed text-pretty text-muted">
        {failure.message}
      </p>
      <div className="mt-8 flex flex-wrap justify-center gap-3 *:grow">
        <Button onClick={onRetry}>Try Again</Button>
        {failure.code !== 'no-webgl' && failure.code !== 'no-renders' && (
          <Button look="outline" onClick={changeWearer}>
            Change photo or figure
          </Button>
        )}
      </div>
    </div>
  );
}

import type { ReactElement } from 'react';
import { VIEWS } from '../../domain/picture.ts';
import type { FinishStanding } from '../../local/store/finish-standing.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { VIEW_LABELS } from '../fitting/view-picture.tsx';
import type { Finishing } from './use-finishing.ts';

interface PromptDialogProps {
  finish: FinishStanding;
  finishing: Finishing;
  onClose: () => void;
}

/** Everything the provider was told about a version, and the way to have it try again. */
export function PromptDialog({ finish, finishing, onClose }: PromptDialogProps): ReactElement {
  function finishAgain(): void {
    onClose();
    finishing.ask();
  }

  return (
    <Dialog
      title="How it was made"
      description="An AI image model was shown your exact gown, and given these words. Its pictures are an interpretation, so details can differ. The exact gown is what we make."
      place="wide"
      onClose={onClose}
    >
      {finish.phase === 'complete' && (
        <p className="mt-5 flex flex-wrap items-center gap-x-4 gap-y-2 text-sm text-muted">
          <Button look="outline" onClick={finishAgain}>
            Finish again
          </Button>
          Replaces these pictures. {finishing.cost}
        </p>
      )}
      {VIEWS.map((view) => {
        const side = finish[view];
        return (
          side && (
            <section key={view} className="mt-6 border-t border-rule pt-5 text-sm leading-relaxed">
              <h3 className="eyebrow text-accent">{VIEW_LABELS[view]}</h3>
              <p className="mt-1 text-muted">
                Made by {side.provider}.{side.hasOwnFace && ' We put your own face back in.'}
              </p>
              <p className="mt-3 whitespace-pre-line wrap-anywhere">{side.prompt}</p>
            </section>
          )
        );
      })}
    </Dialog>
  );
}

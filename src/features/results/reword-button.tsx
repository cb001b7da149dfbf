import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import { useDraft } from '../../local/hooks/use-draft.ts';
import { Button } from '../../ui/button.tsx';

/** Begins a draft with this design's photo and words, unless that would write over one she has under way. */
export function RewordButton({ design }: { design: Design }): ReactElement | null {
  const navigate = useNavigate();
  const controls = useDraft();
  if (!controls) return null;
  const { message, wearer } = controls.draft;
  const underWay = message.trim() !== '' || wearer !== null;

  function open(): void {
    if (!underWay) {
      controls?.update({
        wearer: design.wearer,
        photoConfirmed: true,
        category: currentVersion(design).gown.category,
        method: design.method === 'inspiration' ? 'inspiration' : 'prompt',
        inspirationPhotos: design.inspirationPhotos,
        inspirationIntent: design.inspirationIntent,
        message: design.prompt,
      });
    }
    void navigate({ to: '/design' });
  }

  return (
    <Button look="link" onClick={open} className="justify-self-center">
      {underWay ? 'Continue my draft' : 'Try other words'}
    </Button>
  );
}

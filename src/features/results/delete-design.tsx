import { useNavigate } from '@tanstack/react-router';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import { getStore } from '../../local/store/current-store.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { attempt } from '../../workbench/attempt.ts';
import { designTitle } from '../../workbench/design-title.ts';
import { dismissGeneration } from '../../workbench/generation.ts';
import { removeDesign } from '../../workbench/remove-design.ts';

interface DeleteDesignProps {
  design: Design;
  /** An icon sits on a card in the list. A link is for the design on show. */
  look: 'icon' | 'link';
}

export function DeleteDesign({ design, look }: DeleteDesignProps): ReactElement {
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const title = designTitle(design);

  async function remove(): Promise<void> {
    setAsking(false);
    await removeDesign(await getStore(), design);
    if (look === 'icon') return;
    dismissGeneration();
    await navigate({ to: '/design-results', replace: true });
  }

  return (
    <>
      {look === 'link' ? (
        <Button look="link" onClick={() => setAsking(true)} className="text-muted">
          <Trash2 aria-hidden strokeWidth={1.4} /> Delete this design
        </Button>
      ) : (
        <button
          type="button"
          aria-label={`Delete ${title}`}
          onClick={() => setAsking(true)}
          className="group absolute top-0 right-0 size-11 p-1.5"
        >
          <Trash2
            aria-hidden
            strokeWidth={1.4}
            className="size-full rounded-full bg-paper/85 p-2 text-muted group-hover:text-alert"
          />
        </button>
      )}
      {asking && (
        <Dialog
          title="Delete this design?"
          description={`“${title}” will be removed from all your devices.`}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button onClick={() => attempt(remove())}>Delete</Button>
              <Button look="outline" onClick={() => setAsking(false)}>
                Keep it
              </Button>
            </>
          }
        />
      )}
    </>
  );
}

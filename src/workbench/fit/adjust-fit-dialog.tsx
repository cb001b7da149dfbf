import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { toast } from 'sonner';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import type { PhotoAdditions } from '../../domain/documents/photo.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { openDrawOptions } from '../draw-view.ts';
import { loadEngine, openWearer } from '../engine-access.ts';
import { toFailure } from '../failure.ts';
import { StageDialog } from '../stage-dialog.tsx';
import { FitEditor } from './fit-editor.tsx';
import { isOnPhoto, type PhotoDesign, saveAdditions } from './save-additions.ts';
import type { FitSubject } from './use-fit-preview.ts';

async function openSubject(store: LocalStore, design: PhotoDesign): Promise<FitSubject> {
  const { gown, backdrop } = currentVersion(design);
  const wearer = await openWearer(store, design.wearer);
  if (wearer.kind !== 'photo') throw new Error('Only a photo has a fit.');
  const reading = await (await loadEngine()).readPhoto(wearer);
  return { wearer, gown, reading, options: await openDrawOptions(store, gown, { backdrop }) };
}

function OpenDialog({
  store,
  design,
  onClose,
}: {
  store: LocalStore;
  design: PhotoDesign;
  onClose: () => void;
}): ReactElement {
  const [opened, setOpened] = useState<{ subject?: FitSubject; problem?: string }>({});
  const [isChanged, setChanged] = useState(false);
  const [isLeaving, setLeaving] = useState(false);

  function open(): void {
    setOpened({});
    openSubject(store, design).then(
      (subject) => setOpened({ subject }),
      (error: unknown) => setOpened({ problem: toFailure(error, "We couldn't open your photo.").message }),
    );
  }
  const openOnce = useEffectEvent(open);
  useEffect(() => openOnce(), []);

  async function save(additions: PhotoAdditions): Promise<void> {
    await saveAdditions(store, design, additions);
    toast.success('Fit saved for this photo');
    onClose();
  }

  return (
    <StageDialog
      title="Adjust fit"
      description="Move the guides to your shoulders, bust, waist, hips and the floor, brush away a stray patch, or give your measurements."
      onClose={() => (isChanged ? setLeaving(true) : onClose())}
    >
      {opened.subject && (
        <FitEditor
          subject={opened.subject}
          photo={design.wearer.master}
          onChanged={setChanged}
          onSave={save}
        />
      )}
      {opened.problem && (
        <Notice
          tone="problem"
          actions={<Button onClick={open}>Try Again</Button>}
          className="m-auto max-w-md"
        >
          {opened.problem}
        </Notice>
      )}
      {!opened.subject && !opened.problem && (
        <p role="status" className="eyebrow m-auto flex items-center gap-3 text-muted">
          <Spinner /> Finding you in the photo
        </p>
      )}
      {isLeaving && (
        <Dialog
          title="Leave without saving?"
          description="The changes you have just made to the fit will be lost."
          onClose={() => setLeaving(false)}
          actions={
            <>
              <Button onClick={() => setLeaving(false)}>Keep adjusting</Button>
              <Button look="outline" onClick={onClose}>
                Discard
              </Button>
            </>
          }
        />
      )}
    </StageDialog>
  );
}

interface AdjustFitDialogProps {
  store: LocalStore;
  design: Design;
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

/** Her corrections to what was read from her photo. A figure needs none. */
export function AdjustFitDialog({
  store,
  design,
  open,
  onOpenChange,
}: AdjustFitDialogProps): ReactElement | null {
  if (!open || !isOnPhoto(design)) return null;
  return <OpenDialog key={design.id} store={store} design={design} onClose={() => onOpenChange(false)} />;
}

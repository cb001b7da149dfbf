import { type ReactElement, useState } from 'react';
import { Button } from '../../../../ui/button.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { useObjectUrl } from '../../../../ui/use-object-url.ts';
import { toFailure } from '../../../../workbench/failure.ts';
import { type DrawnLook, drawLook, type Sitting } from './draw-look.ts';

interface LookPreviewProps {
  sitting: Sitting;
  /** Only if it is of this sitting. */
  drawn: DrawnLook | undefined;
  onDrawn: (drawn: DrawnLook) => void;
}

export function LookPreview({ sitting, drawn, onDrawn }: LookPreviewProps): ReactElement {
  const [busy, setBusy] = useState(false);
  const [reason, setReason] = useState<string>();

  async function draw(): Promise<void> {
    setBusy(true);
    setReason(undefined);
    await drawLook(sitting).then(onDrawn, (error: unknown) =>
      setReason(toFailure(error, 'The gown could not be drawn. Please try again.').message),
    );
    setBusy(false);
  }

  return (
    <div aria-live="polite" className="space-y-3">
      {drawn ? (
        <>
          <div className="grid grid-cols-3 gap-2">
            <Drawing blob={drawn.pictures.model} alt="On the figure" />
            <Drawing blob={drawn.pictures.front} alt="The front, on a dress form" />
            <Drawing blob={drawn.pictures.back} alt="The back, on a dress form" />
          </div>
          <p className="text-sm text-muted">{drawn.understood}</p>
          {drawn.unknown.length > 0 && <Notice tone="note">Not drawn: {drawn.unknown.join(', ')}.</Notice>}
        </>
      ) : (
        <Button look="outline" busy={busy} disabled={!sitting.words.trim()} onClick={draw} className="w-full">
          Draw it
        </Button>
      )}
      {reason && <Notice tone="problem">{reason}</Notice>}
    </div>
  );
}

function Drawing({ blob, alt }: { blob: Blob; alt: string }): ReactElement {
  return <img src={useObjectUrl(blob) ?? undefined} alt={alt} className="aspect-2/3 w-full object-cover" />;
}

import { Play } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { View } from '../../domain/picture.ts';
import { Button } from '../../ui/button.tsx';
import { GownSketch } from '../../ui/gown-sketch.tsx';
import { toFailure } from '../../workbench/failure.ts';
import type { ViewOnShow } from '../../workbench/fitting/use-fitting.ts';
import { BACK_NOTE, hasFailed, VIEW_LABELS, ViewPicture } from '../../workbench/fitting/view-picture.tsx';

function Caption({ label, note }: { label: string; note?: string }): ReactElement {
  return (
    <figcaption className="mt-3 flex items-baseline justify-between gap-3">
      <span className="eyebrow">{label}</span>
      {note && <span className="text-xs text-muted">{note}</span>}
    </figcaption>
  );
}

function Placeholder({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex size-full flex-col items-center justify-center gap-5 p-6 text-center text-sm text-muted">
      {children}
    </div>
  );
}

interface ViewSlotProps {
  view: View;
  /** Undefined until it has first been drawn. */
  onShow: ViewOnShow | undefined;
  description: string;
  onRedraw: (() => Promise<void>) | undefined;
}

export function ViewSlot({ view, onShow, description, onRedraw }: ViewSlotProps): ReactElement {
  return (
    <figure>
      <div className="relative aspect-2/3 bg-linen *:absolute *:inset-0">
        {onShow && <ViewPicture view={view} {...onShow} description={description} />}
        {onShow && hasFailed(onShow) && <FailedView view={view} onRedraw={onRedraw} />}
        {!onShow && (
          <Placeholder>
            <GownSketch className="h-3/5 animate-breathe text-accent" />
          </Placeholder>
        )}
      </div>
      <Caption label={VIEW_LABELS[view]} note={view === 'back' ? BACK_NOTE : undefined} />
    </figure>
  );
}

function FailedView({ view, onRedraw }: Pick<ViewSlotProps, 'view' | 'onRedraw'>): ReactElement {
  const [busy, setBusy] = useState(false);
  const [reason, setReason] = useState<string>();

  async function redraw(): Promise<void> {
    setBusy(true);
    setReason(undefined);
    await onRedraw?.().catch((error: unknown) =>
      setReason(toFailure(error, 'Failed to generate images').message),
    );
    setBusy(false);
  }

  return (
    <Placeholder>
      <GownSketch className="h-1/3 text-edge" />
      <p role="status" className="max-w-72">
        We couldn't draw the {view} of this gown. {reason}
      </p>
      {onRedraw && (
        <Button look="outline" busy={busy} onClick={redraw}>
          Draw the {view}
        </Button>
      )}
    </Placeholder>
  );
}

export function VideoSlot(): ReactElement {
  return (
    <figure className="flex flex-col lg:h-full">
      <div className="flex grow flex-col items-center justify-center gap-2.5 bg-linen p-5 text-accent max-lg:aspect-2/3">
        <Play aria-hidden strokeWidth={1} className="size-6" />
        <p className="headline text-2xl italic">Coming Soon</p>
      </div>
      <Caption label="Video" />
    </figure>
  );
}

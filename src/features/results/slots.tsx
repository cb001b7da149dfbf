import { Maximize2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import type { View } from '../../domain/picture.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { GownSketch } from '../../ui/gown-sketch.tsx';
import { toFailure } from '../../workbench/failure.ts';
import type { ViewOnShow } from '../../workbench/fitting/use-fitting.ts';
import { hasFailed, noteOn, VIEW_LABELS, ViewPicture } from '../../workbench/fitting/view-picture.tsx';
import { TurntableSlot } from '../../workbench/turntable/turntable-slot.tsx';

interface SlotProps {
  label: string;
  note?: string;
  /** Beside the caption. */
  tools?: ReactNode;
  children: ReactNode;
}

function Slot({ label, note, tools, children }: SlotProps): ReactElement {
  return (
    <figure>
      <div className="relative aspect-2/3 bg-linen *:absolute *:inset-0">{children}</div>
      <figcaption className="flex min-h-12 items-start gap-x-3 [&>button]:text-xs [&>button>svg]:hidden">
        <span className="flex flex-1 flex-wrap items-baseline justify-between gap-x-3 pt-3.5">
          <span className="eyebrow">{label}</span>
          {note && <span className="text-xs text-muted">{note}</span>}
        </span>
        {tools}
      </figcaption>
    </figure>
  );
}

function Placeholder({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex size-full flex-col items-center justify-center gap-5 p-6 text-center text-sm text-muted">
      {children}
    </div>
  );
}

function Waiting(): ReactElement {
  return (
    <Placeholder>
      <GownSketch className="h-3/5 animate-breathe text-accent" />
    </Placeholder>
  );
}

export interface ViewSlotProps extends Pick<SlotProps, 'tools'> {
  view: View;
  /** Undefined until it has first been drawn. */
  onShow: ViewOnShow | undefined;
  description: string;
  /** Takes the picture's place. */
  instead?: ReactNode;
  /** Until the design is saved there is neither. */
  onOpen: (() => void) | undefined;
  onRedraw: (() => Promise<void>) | undefined;
}

export function ViewSlot({
  view,
  onShow,
  description,
  instead,
  tools,
  onOpen,
  onRedraw,
}: ViewSlotProps): ReactElement {
  function picture(): ReactElement {
    if (!onShow) return <Waiting />;
    if (hasFailed(onShow)) return <FailedView view={view} onRedraw={onRedraw} />;
    return (
      <>
        <ViewPicture view={view} {...onShow} description={description} />
        {onOpen && <OpenButton view={view} onOpen={onOpen} />}
      </>
    );
  }
  return (
    <Slot label={VIEW_LABELS[view]} note={noteOn(view, onShow)} tools={tools}>
      {instead ? <div>{instead}</div> : picture()}
    </Slot>
  );
}

function OpenButton({ view, onOpen }: { view: View; onOpen: () => void }): ReactElement {
  return (
    <button
      type="button"
      aria-label={`See the ${view} in full detail`}
      aria-haspopup="dialog"
      onClick={onOpen}
      className="group cursor-zoom-in! -outline-offset-2"
    >
      <Maximize2
        aria-hidden
        strokeWidth={1.4}
        className="absolute top-3 right-3 size-9 rounded-full bg-paper/85 p-2.5 transition-opacity group-hover:opacity-100 group-focus-visible:opacity-100 pointer-fine:opacity-0"
      />
    </button>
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

interface VideoSlotProps {
  store: LocalStore;
  design: Design | undefined;
  /** A hidden turntable draws nothing, which leaves the engine to the gown that she is changing. */
  isResting: boolean;
}

export function VideoSlot({ store, design, isResting }: VideoSlotProps): ReactElement {
  return (
    <Slot label="Video">
      {(!design || isResting) && <Waiting />}
      {design && (
        <div hidden={isResting}>
          <TurntableSlot store={store} design={design} />
        </div>
      )}
    </Slot>
  );
}

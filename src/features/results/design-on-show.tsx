import { type ComponentType, type ReactElement, useState } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import { VIEWS, type View } from '../../domain/picture.ts';
import { describeGown } from '../../language/describe-gown.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { AdjustFitDialog } from '../../workbench/fit/adjust-fit-dialog.tsx';
import { BackPhotoButton } from '../../workbench/fit/back-photo-button.tsx';
import { BeforeAfter, canCompare } from '../../workbench/fit/before-after.tsx';
import type { EditorOpening, EditorProps } from '../../workbench/fitting/editor-props.ts';
import { SaveFailure } from '../../workbench/fitting/fitting-notices.tsx';
import { useFitting, type ViewOnShow } from '../../workbench/fitting/use-fitting.ts';
import { hasFailed } from '../../workbench/fitting/view-picture.tsx';
import { drawMissingView } from '../../workbench/generate-design.ts';
import type { Generation } from '../../workbench/generation.ts';
import { GenerationProgress } from '../../workbench/generation-progress.tsx';
import { ConsentDialog } from '../../workbench/photoreal/consent-dialog.tsx';
import { FinishBar } from '../../workbench/photoreal/finish-bar.tsx';
import { isLeftToFinish } from '../../workbench/photoreal/wishes.ts';
import { courseOf } from '../../workbench/progress.ts';
import type { Slide } from '../../workbench/viewer/slide-dots.tsx';
import { Viewer } from '../../workbench/viewer/viewer.tsx';
import { EstimateSection } from './estimate-section.tsx';
import { FabricStudy } from './fabric-study.tsx';
import { GownDetails } from './gown-details.tsx';
import { NextSteps } from './next-steps.tsx';
import { OtherTakes } from './other-takes.tsx';
import { LooseClothesNotice, RoomNotice } from './photo-notices.tsx';
import { SlotGrid } from './slot-grid.tsx';
import { VideoSlot, ViewSlot, type ViewSlotProps } from './slots.tsx';
import { useBackToClose } from './use-back-to-close.ts';

export interface DesignOnShowProps {
  store: LocalStore;
  /** The run on show, if any. Once it has saved its design, both are given. */
  generation: Generation | null;
  design: Design | undefined;
  editor: ComponentType<EditorProps>;
}

/** One design, from its first placeholder on, with everything that opens over it. */
export function DesignOnShow({ store, generation, design, editor: Editor }: DesignOnShowProps): ReactElement {
  const fitting = useFitting(store, design);
  const [slide, setSlide] = useState<Slide>('front');
  const [viewing, setViewing] = useState<View>();
  const [editing, setEditing] = useState<EditorOpening>();
  const [isAdjusting, setAdjusting] = useState(false);
  const [wantsComparison, setWantsComparison] = useState(false);

  useBackToClose(editing ? () => setEditing(undefined) : viewing && (() => setViewing(undefined)));

  const saved = design && fitting && { store, design, fitting };
  const shown = fitting?.shown ?? generation?.reading;
  const isUpdating = fitting?.isChanging ?? false;
  const isWhole = fitting !== undefined && !VIEWS.some((view) => hasFailed(fitting.views[view]));
  const facing = slide === 'back' ? slide : 'front';
  const isComparable = design !== undefined && canCompare(design);
  const isComparing = wantsComparison && isComparable && !isUpdating;

  function onShow(view: View): ViewOnShow | undefined {
    const picture = generation?.[view];
    return fitting?.views[view] ?? (picture === undefined ? undefined : { picture });
  }

  const slotProps = (view: View): ViewSlotProps => ({
    view,
    onShow: onShow(view),
    description: shown ? describeGown(shown.gown) : '',
    onOpen: design && (() => setViewing(view)),
    onRedraw: design && (() => drawMissingView(store, design, view)),
  });

  const frontTools = design?.wearer.kind === 'photo' && (
    <>
      {isComparable && (
        <Button
          look="link"
          aria-pressed={isComparing}
          onClick={() => setWantsComparison(!isComparing)}
          className="aria-pressed:font-semibold"
        >
          Before / After
        </Button>
      )}
      <Button look="link" aria-haspopup="dialog" onClick={() => setAdjusting(true)}>
        Adjust fit
      </Button>
    </>
  );

  const slots = {
    front: (
      <ViewSlot
        {...slotProps('front')}
        tools={frontTools}
        instead={isComparing && <BeforeAfter design={design} />}
      />
    ),
    back: (
      <ViewSlot {...slotProps('back')} tools={design && <BackPhotoButton store={store} design={design} />} />
    ),
    video: <VideoSlot store={store} design={design} isResting={isUpdating || Boolean(viewing || editing)} />,
  };

  return (
    <>
      <SlotGrid slots={slots} onSlide={setSlide}>
        {generation && <GenerationProgress phase={generation.phase} course={courseOf(generation.request)} />}
        {saved && <FinishBar {...saved} view={facing} className="border-y border-rule py-1" />}
        {shown && (
          <GownDetails
            shown={shown}
            isFinished={fitting !== undefined && !isUpdating && isLeftToFinish(fitting.shown, fitting.finish)}
            title={design?.title}
            prompt={design?.prompt ?? generation?.request.prompt ?? ''}
            hint={isWhole ? 'Click any gown to see it in full detail' : undefined}
            onOpen={saved && ((detail) => setEditing({ tab: 'dress', detail }))}
            actions={saved && <NextSteps {...saved} view={facing} isWhole={isWhole} onEdit={setEditing} />}
          >
            {saved && (
              <>
                <SaveFailure fitting={fitting} />
                <RoomNotice {...saved} />
                <LooseClothesNotice {...saved} onAdjust={() => setAdjusting(true)} />
              </>
            )}
          </GownDetails>
        )}
      </SlotGrid>
      {saved && (
        <>
          <EstimateSection {...saved} />
          <OtherTakes {...saved} />
          <FabricStudy key={design.id} {...saved} />
          <AdjustFitDialog store={store} design={design} open={isAdjusting} onOpenChange={setAdjusting} />
          {viewing && (
            <Viewer
              {...saved}
              openAt={viewing}
              onEdit={(view) => setEditing({ tab: 'dress', view })}
              onClose={() => setViewing(undefined)}
            />
          )}
          <ConsentDialog />
          {editing && <Editor {...saved} opening={editing} onClose={() => setEditing(undefined)} />}
        </>
      )}
    </>
  );
}

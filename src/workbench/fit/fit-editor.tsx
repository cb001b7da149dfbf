import { RotateCcw, Undo2 } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { StoredPicture } from '../../domain/documents/stored-picture.ts';
import { type Build, type Fit, MAX_STROKES, NO_FIT, type Stroke } from '../../domain/fit.ts';
import { sameJson } from '../../domain/sync/same-json.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useObjectUrl } from '../../ui/use-object-url.ts';
import { toFailure } from '../failure.ts';
import { Segmented } from '../segmented.tsx';
import { FitStage } from './fit-stage.tsx';
import { GuideOverlay } from './guide-overlay.tsx';
import { type GuideName, torsoOf, withFit } from './guides.ts';
import { torsoLens, wholeLens } from './lens.ts';
import { MeasurementsPanel } from './measurements-panel.tsx';
import { BRUSH_SIZES, BrushPanel, GuidesPanel } from './tool-panels.tsx';
import { useFitHistory } from './use-fit-history.ts';
import { type FitSubject, useFitPreview } from './use-fit-preview.ts';
import { useMeasurements } from './use-measurements.ts';

const TOOLS = [
  { value: 'guides', label: 'Guides' },
  { value: 'brush', label: 'Brush' },
  { value: 'measurements', label: 'Measurements' },
] as const;

type Tool = (typeof TOOLS)[number]['value'];

interface FitEditorProps {
  subject: FitSubject;
  photo: StoredPicture;
  onChanged: (isChanged: boolean) => void;
  onSave: (additions: { fit: Fit; build: Build }) => Promise<void>;
}

export function FitEditor({ subject, photo, onChanged, onSave }: FitEditorProps): ReactElement {
  const saved = { fit: subject.wearer.fit ?? NO_FIT, build: subject.wearer.build ?? {} };
  const history = useFitHistory(saved.fit);
  const measurements = useMeasurements(saved.build);
  const [{ fit }, { build }] = [history, measurements];
  const { reading, drawing, isUpdating, failure } = useFitPreview(subject, history.toDraw, build);
  const drawingUrl = useObjectUrl(drawing?.blob);
  const [tool, setTool] = useState<Tool>('guides');
  const [selected, setSelected] = useState<GuideName>('waist');
  const [brushSize, setBrushSize] = useState<number>(BRUSH_SIZES[1].value);
  const [lens, setLens] = useState(() => torsoLens(reading.guides));
  const [saving, setSaving] = useState<{ isBusy?: boolean; problem?: string }>({});

  const guides = withFit(reading.guides, fit);
  const isFull = fit.strokes.length >= MAX_STROKES;
  const isChanged = !sameJson({ fit, build }, saved);
  useEffect(() => onChanged(isChanged), [onChanged, isChanged]);

  function show(guide: GuideName): void {
    setSelected(guide);
    setLens((guide === 'floor' ? wholeLens : torsoLens)(guides));
  }

  function takeUp(next: Tool): void {
    setTool(next);
    if (next === 'guides') show(selected);
    else setLens(wholeLens(guides));
  }

  function addStroke(stroke: Stroke): void {
    if (!isFull) history.change({ ...fit, strokes: [...fit.strokes, stroke] });
  }

  async function save(): Promise<void> {
    if (measurements.faulty) {
      flushSync(() => takeUp('measurements'));
      document.getElementsByName(measurements.faulty)[0]?.focus();
      return;
    }
    setSaving({ isBusy: true });
    await onSave({ fit, build }).catch((error: unknown) =>
      setSaving({ problem: toFailure(error, "We couldn't save your fit. Please try again.").message }),
    );
  }

  const brush = {
    radius: brushSize * torsoOf(subject.reading.guides),
    strokes: fit.strokes,
    onStroke: addStroke,
  };
  const guiding = { read: reading.guides, history, selected };
  const problem = saving.problem ?? failure?.message;
  return (
    <div className="flex flex-1 flex-col sm:landscape:min-h-0 sm:landscape:flex-row">
      <FitStage
        {...{ photo, drawing, isUpdating, lens }}
        onLens={setLens}
        brush={tool === 'brush' ? brush : undefined}
      >
        {(place) =>
          tool === 'guides' && (
            <GuideOverlay {...guiding} photo={place} onSelect={setSelected} onReach={show} />
          )
        }
      </FitStage>
      <div className="flex flex-col gap-2.5 px-4 py-3 sm:landscape:w-[25rem] sm:landscape:overflow-y-auto md:gap-5 md:px-8 lg:landscape:w-[29rem] lg:pb-8 *:shrink-0">
        <p className="leading-relaxed text-muted max-lg:hidden">
          Show us where the gown should sit. We remember it for every gown you try on this photo.
        </p>
        <Segmented label="Tool" options={TOOLS} value={tool} onChange={takeUp} />
        {tool === 'guides' && <GuidesPanel {...guiding} onSelect={show} />}
        {tool === 'brush' && <BrushPanel size={brushSize} onSize={setBrushSize} isFull={isFull} />}
        {tool === 'measurements' && (
          <MeasurementsPanel form={measurements} fit={fit} tape={subject.wearer.tape} />
        )}
        {tool === 'guides' && subject.reading.hasLooseClothes && (
          <p className="text-xs text-accent md:text-sm">
            Your clothes hide your shape, so we guessed it. Measurements will help most.
          </p>
        )}
        <div className="relative grow [container-type:size] max-lg:hidden portrait:hidden">
          {drawingUrl && (
            <img
              src={drawingUrl}
              alt="The whole gown"
              className="absolute size-full object-contain [@container(height<10rem)]:hidden"
            />
          )}
        </div>
        {problem && <Notice tone="problem">{problem}</Notice>}
        <div className="mt-auto flex items-center gap-5">
          <Button look="link" disabled={!history.canUndo} onClick={history.undo}>
            <Undo2 aria-hidden /> Undo
          </Button>
          <Button look="link" disabled={sameJson(fit, NO_FIT)} onClick={() => history.change(NO_FIT)}>
            <RotateCcw aria-hidden /> Reset
          </Button>
          <Button
            busy={saving.isBusy}
            disabled={!isChanged && !measurements.faulty}
            onClick={save}
            className="grow"
          >
            Save fit
          </Button>
        </div>
      </div>
    </div>
  );
}
